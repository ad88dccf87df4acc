_target_: reductlab.study.backends.LocalBackend
n_jobs: -1

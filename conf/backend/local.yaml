_target_: reductlab.study.execution.backends.LocalBackend
n_jobs: -1

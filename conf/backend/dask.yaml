_target_: reductlab.study.execution.backends.DaskBackend
address: null # a scheduler such as tcp://127.0.0.1:8786; null starts workers on this machine

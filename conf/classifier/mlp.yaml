_target_: sklearn.neural_network.MLPClassifier
hidden_layer_sizes: [64]
batch_size: 256
learning_rate_init: 0.01
max_iter: 60
tol: 5.0e-3
n_iter_no_change: 3

# Fifty terms by praznik's CMIM, on one thread.
folder <- commandArgs(trailingOnly = TRUE)[1]
invisible(loadNamespace("Matrix"))
before <- sum(gc(reset = TRUE)[, 2])
X <- as.data.frame(as.matrix(Matrix::readMM(file.path(folder, "X.mtx"))) > 0)
y <- factor(scan(file.path(folder, "y.txt"), quiet = TRUE))
took <- system.time(found <- praznik::CMIM(X, y, k = 50, threads = 1))
memory <- gc()
cat(sprintf(
  '{"seconds": %f, "cpu_seconds": %f, "extra_mb": %f, "selected": [%s], "version": "%s"}\n',
  took[["elapsed"]], took[["user.self"]] + took[["sys.self"]],
  sum(memory[, ncol(memory)]) - before, paste(found$selection - 1, collapse = ","),
  as.character(packageVersion("praznik"))
))

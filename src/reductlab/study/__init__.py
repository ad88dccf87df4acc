"""Running a study: `config` plans the cells, `stages` defines them, `execution` computes them."""

"""A cell's stages: load, split, weigh, reduce, classify, score.

Each stage is a plain function of its inputs. None knows of caches, keys or workers.
"""

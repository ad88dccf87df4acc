# @package _global_
title: Co-occurring pairs, bigrams and single terms at equal size
out: reports/pairs
parts: [pairs/cooccurring, pairs/bigrams]

# @package _global_
title: Selectors on numeric and wide tables
out: reports/numeric
parts: [numeric/tables] # as a part, so that absent matrices are skipped

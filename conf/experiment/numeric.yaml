# @package _global_
title: Selectors on numeric and wide tables
parts: [numeric/tables] # as a part, so that absent matrices are skipped

"""The paper's Table 2, cell by cell."""

from stored_by_hand import redrawn, splits


def test_table_2_has_mean_sizes_and_mean_factors_with_the_fewest_terms_in_bold():
    part = {"part": "paper/feature_counts"}
    r8, other = part | {"dataset": "r8"}, part | {"dataset": "r52", "n_features_in": [5000, 7000]}
    rows = [
        *splits(**r8, reducer="fcqr", n_features=[100, 300]),  # 120-fold and 40-fold
        *splits(**r8, reducer="iqr", n_features=[150, 150]),
        *splits(**r8, reducer="quickreduct", n_features=[1200, 1200]),
        *splits(**other, reducer="fcqr", n_features=[2, 4]),  # 2,500-fold and 1,750-fold
        *splits(**other, reducer="iqr", n_features=[50, 50]),
        *splits(**other, reducer="quickreduct", n_features=[1, None], status=["ok", "timeout"]),
    ]
    axes = {"paper/feature_counts": ["dataset", "reducer", "seed"]}
    redrawn("o", rows, axes, report="paper").check(
        "table2_feature_counts",
        """
        dataset | terms  | FCQR        | IQR        | QuickReduct
        r8      | 12,000 | 200 (80x)   | !150 (80x) | 1,200 (10x)
        r52     | 6,000  | !3 (2,125x) | 50 (120x)  | failed
        """,
    )

_target_: reductlab.RuleClassifier
input: table

"""Decision rules: from the blocks of a reduct, or by LEM2."""

from reductlab.roughset.rules.blocks import block_rules, decision_rules
from reductlab.roughset.rules.rule import CodedRule, Rule, named_rules

__all__ = ["CodedRule", "Rule", "block_rules", "decision_rules", "named_rules"]

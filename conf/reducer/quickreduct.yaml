_target_: reductlab.QuickReduct

"""The path by which `study/` imports these three."""

from reductlab.study.execution.isolation import Failure
from reductlab.study.execution.schedule import cached_products
from reductlab.study.execution.tasks import Products

__all__ = ["Failure", "Products", "cached_products"]

id: pytreenode-before-generic-has-no-parameters
repo: google/flax
slug: pytreenode-before-generic-has-no-parameters
writtenBy: model
title: A class that inherits from struct.PyTreeNode and then Generic loses its type parameters
package: flax
since: 0.3.0
fixedIn: 0.12.6
documentation: >-
  A class that lists `struct.PyTreeNode` before `Generic[T]` among its bases lost its type variables, because
  `PyTreeNode` did not pass `__init_subclass__` on. Nothing showed until it was subscripted, when Python said that it
  has no attribute `__parameters__`.
workaround: >-
  Put `Generic[T]` first: `class Box(Generic[T], struct.PyTreeNode)`.
reproduction: |
  from typing import Generic, TypeVar

  from flax import struct

  T = TypeVar("T")

  class Box(struct.PyTreeNode, Generic[T]):
      item: T

  parameters = getattr(Box, "__parameters__", None)
  assert parameters == (T,), f"the type parameters are {parameters}"
references:
  - https://github.com/google/flax/issues/5233
  - https://github.com/google/flax/pull/5237
tags: [pytrees]
backgroundTag: known-bug

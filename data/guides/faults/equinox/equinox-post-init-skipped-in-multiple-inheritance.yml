id: equinox-post-init-skipped-in-multiple-inheritance
repo: patrick-kidger/equinox
slug: equinox-post-init-skipped-in-multiple-inheritance
writtenBy: model
title: "eqx.Module skips a parent's __post_init__ under multiple inheritance"
package: equinox
since: 0.11.0
fixedIn: 0.11.6
documentation: >-
  A module that only inherited `__post_init__` got a copy of its parent's. With multiple inheritance that copy came
  early in the method order, so a sibling class's `__post_init__` never ran.
workaround: >-
  Give every class in the hierarchy a `__post_init__` of its own that calls `super().__post_init__()`.
reproduction: |
  import equinox as eqx

  ran = []

  class Base(eqx.Module):
      def __post_init__(self):
          ran.append("base")

  class Plain(Base):
      pass

  class Checked(Base):
      def __post_init__(self):
          ran.append("checked")
          super().__post_init__()

  class Model(Plain, Checked):
      pass

  Model()
  assert ran == ["checked", "base"], f"{ran}, not ['checked', 'base']"
references:
  - https://github.com/patrick-kidger/equinox/issues/832
tags: [modules]
backgroundTag: known-bug

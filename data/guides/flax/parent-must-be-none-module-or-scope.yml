id: "36e4975eba6e"
repo: google/flax
slug: parent-must-be-none-module-or-scope
writtenBy: model
errorMessage: "parent must be None, Module or Scope"
errorClass: ValueError
documentation: >-
  Every Linen module has a hidden field, `parent`, which Flax fills with the enclosing module.
  Something else has ended up in it. Old releases also accepted `parent` by position, after the
  declared fields.
solutions:
  - cause: >-
      On an old Flax, the constructor got one positional argument more than the class has annotated
      fields.
    fix: >-
      Give each field a type annotation, as in `width: int = 8`, and pass the input to `init` or
      `apply` and not to the class.
    sign: >-
      The failing line does not mention `parent`.
  - cause: >-
      `parent=` was passed in order to name or group a layer.
    fix: >-
      Leave it out. Use `name=` for the label; a layer belongs to the module in whose method it is
      created.
    sign: >-
      The failing line has `parent=`.
    when: {caller: parent=*}
    example: |
      from flax import linen as nn

      # before
      layer = nn.Dense(2, parent="encoder")

      # after
      layer = nn.Dense(2, name="encoder")
      assert layer.name == "encoder"
references:
  - https://github.com/google/flax/issues/975
  - https://github.com/google/flax/issues/1409
tags: [linen]
backgroundTag: linen-module-lifecycle

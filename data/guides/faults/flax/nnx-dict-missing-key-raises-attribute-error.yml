id: nnx-dict-missing-key-raises-attribute-error
repo: google/flax
slug: nnx-dict-missing-key-raises-attribute-error
writtenBy: model
errorMessage: "'Dict' object has no attribute '{key}'"
errorClass: AttributeError
shared: true
package: flax
since: 0.12.0
fixedIn: 0.12.6
when: {frames: flax/nnx/helpers.py, function: [__contains__, get, setdefault]}
documentation: >-
  On an `nnx.Dict`, `key in d`, `d.get(key)` and `d.setdefault(key, value)` failed for a missing key. They expect a
  `KeyError` from the look-up, which raised `AttributeError`.
workaround: >-
  Test with `key in list(d)`, or read with `getattr(d, key, default)`.
reproduction: |
  from flax import nnx

  heads = nnx.Dict({"policy": nnx.Linear(1, 1, rngs=nnx.Rngs(0))})
  assert ["policy" in heads, "critic" in heads] == [True, False]
references:
  - https://github.com/google/flax/commit/ebc818507415210b5b97a940a29627534daa8f59
tags: [nnx]
backgroundTag: known-bug

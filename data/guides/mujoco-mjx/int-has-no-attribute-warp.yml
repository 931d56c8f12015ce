id: int-has-no-attribute-warp
repo: google-deepmind/mujoco
slug: int-has-no-attribute-warp
writtenBy: model
errorMessage: "type object 'int' has no attribute 'WARP'"
errorClass: AttributeError
needs: NVIDIA Warp
documentation: >-
  When MJX cannot import Warp's `GraphMode`, it silently puts `int` in its place. `mjx.put_model` with
  `impl="warp"` then fails on the placeholder.
solutions:
  - cause: >-
      The installed Warp keeps `GraphMode` elsewhere than this MJX looks, as reported for Warp 1.14.0.
    fix: >-
      Let MJX choose its Warp, with `pip install "mujoco-mjx[warp]"`. If you need Warp 1.14.0, MJX 3.11.0 is
      the release built for it.
references:
  - https://github.com/google-deepmind/mujoco/pull/3362
tags: [simulation]
backgroundTag: version-mismatch

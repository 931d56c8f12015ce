id: warp-release-does-not-fit-mjx
repo: google-deepmind/mujoco
slug: warp-release-does-not-fit-mjx
writtenBy: model
errorMessage: "module 'warp.types' has no attribute 'warp_type_to_np_dtype'"
errorClass: AttributeError
needs: NVIDIA Warp
documentation: >-
  Each release of MJX is written against one release of `warp-lang`, and uses names that a later Warp may
  move. Installing `warp-lang` by itself takes the newest.
solutions:
  - cause: >-
      Warp is newer than this MJX expects.
    fix: >-
      Run `pip install "mujoco-mjx[warp]"`, whose extra pins the matching Warp. For MJX 3.8.0 to 3.9.0 that
      is Warp 1.12.1.
references:
  - https://github.com/google-deepmind/mujoco_playground/issues/317
tags: [simulation]
backgroundTag: version-mismatch

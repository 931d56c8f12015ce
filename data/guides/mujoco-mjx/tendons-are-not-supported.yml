id: "4ee5a2269e5d"
repo: google-deepmind/mujoco
slug: tendons-are-not-supported
writtenBy: model
errorMessage: "tendons are not supported"
wordings:
  - "Tendons are not supported."
errorClass: NotImplementedError
documentation: >-
  MJX before 3.2.1 refuses any model with a `<tendon>`. Grippers such as the Robotiq 2F-85 use one to couple
  their fingers.
solutions:
  - cause: >-
      This MJX predates tendons.
    fix: >-
      Upgrade MJX. Fixed tendons came in 3.2.1, spatial ones in 3.2.3, pulleys and wrapping around geoms in
      3.2.4, and wrapping inside a geom in 3.3.0.
    install: mujoco-mjx>=3.3.0
references:
  - https://github.com/google-deepmind/mujoco_menagerie/issues/58
  - https://github.com/google-deepmind/mujoco/issues/1865
tags: [simulation]
backgroundTag: physics-model

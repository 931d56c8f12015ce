id: "c2d42f5b15ca"
repo: google-deepmind/mujoco
slug: only-condim-3-is-supported
writtenBy: model
errorMessage: "only condim=3 is supported"
wordings:
  - "Only condim=3 is supported."
errorClass: NotImplementedError
documentation: >-
  Before 3.1.5, every contact in MJX had sliding friction and nothing else. A geom of this model is
  frictionless, or has torsional or rolling friction.
solutions:
  - cause: >-
      A geom has a `condim` of 1, 4 or 6.
    fix: >-
      Install a later MJX, which handles all four values. Setting `condim="3"` everywhere also loads, but
      adds friction to frictionless geoms and takes the resistance to spinning and rolling from the others.
    install: mujoco-mjx>=3.1.5
references:
  - https://github.com/google-deepmind/mujoco/issues/1149
tags: [simulation]
backgroundTag: physics-model

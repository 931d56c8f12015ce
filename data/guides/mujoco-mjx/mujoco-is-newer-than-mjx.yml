id: mujoco-is-newer-than-mjx
repo: google-deepmind/mujoco
slug: mujoco-is-newer-than-mjx
writtenBy: model
errorMessage: "'mujoco._structs.MjData' object has no attribute '{name}'"
wordings:
  - "'mujoco._structs.MjModel' object has no attribute '{name}'"
  - "'mujoco._structs.MjOption' object has no attribute '{name}'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  MJX copies the fields of MuJoCo's structs by name, but its requirement on MuJoCo has no upper bound. A
  newer MuJoCo may have dropped a field: MJX 3.8.0 on MuJoCo 3.12.0 fails on `qM`.
solutions:
  - cause: >-
      `mujoco` was upgraded and `mujoco-mjx` was not.
    fix: >-
      Upgrade `mujoco-mjx` to the same release as `mujoco`. `pip list` shows both versions.
    sign: >-
      The traceback ends in MJX's `io.py`, which does the copying.
    when: {frames: mujoco/mjx/_src/io.py, function: [put_model, put_data, make_data], unless: {value: name, holds: [impl, _impl, replace, tree_replace]}}
    install: mujoco-mjx
  - cause: >-
      Brax 0.9.2 or older reads `opt.collision`, which MuJoCo 3 removed.
    fix: >-
      Upgrade Brax, which no longer reads that option when it loads a model.
    sign: >-
      The missing name is `collision`, in Brax's `mjcf.py`.
    when: {value: name, holds: collision, frames: brax}
    only: {value: name, holds: collision}
    install: brax>=0.9.3
references:
  - https://github.com/google/brax/issues/410
tags: [simulation]
backgroundTag: version-mismatch

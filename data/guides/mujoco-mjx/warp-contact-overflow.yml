id: warp-contact-overflow
repo: google-deepmind/mujoco
slug: warp-contact-overflow
writtenBy: model
errorMessage: "narrowphase overflow - please increase nconmax to {per_world} or naconmax to {total}"
wordings:
  - "broadphase overflow - please increase nconmax to {per_world} or naconmax to {total}"
  - "CCD overflow - please increase naccdmax to {total}"
severity: warning
needs: MuJoCo Warp
documentation: >-
  MJX's Warp backend keeps the contacts of all worlds in buffers of a fixed size, and one of them is full.
  Collisions that do not fit are skipped without an exception, so bodies can pass through each other.
solutions:
  - cause: >-
      `naconmax` is too small for this many environments.
    fix: >-
      Raise `naconmax`, in `mjx.make_data` or a Playground environment's config, above the largest second
      number in the log. It is the total over all worlds and must grow with `num_envs`. Ignore the first
      number: MJX's `nconmax` is an older name for the same total, and not the per-world limit meant here.
    sign: >-
      The line starts with "broadphase" or "narrowphase".
    when: {text: [broadphase, narrowphase]}
    only: {text: [broadphase, narrowphase]}
  - cause: >-
      The buffer for convex collisions, `naccdmax`, is too small.
    fix: >-
      Give `mjx.make_data` a larger `naccdmax`, which also counts over all worlds and may not exceed
      `naconmax`. The argument exists from MJX 3.6.0 on.
    sign: >-
      The line starts with "CCD".
    when: {text: CCD overflow}
    only: {text: CCD overflow}
references:
  - https://github.com/google-deepmind/mujoco/pull/3096
  - https://github.com/google-deepmind/mujoco_warp/pull/732
tags: [simulation]
backgroundTag: physics-model

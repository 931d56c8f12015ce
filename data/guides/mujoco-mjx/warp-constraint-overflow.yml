id: warp-constraint-overflow
repo: google-deepmind/mujoco
slug: warp-constraint-overflow
writtenBy: model
errorMessage: "nefc overflow - please increase njmax to {needed}"
severity: warning
needs: MuJoCo Warp
documentation: >-
  With `impl="warp"`, each world has room for `njmax` constraint rows: those of contacts, joint limits,
  friction and equalities. One world needed more in this step. The program goes on without the surplus rows,
  so its physics is wrong.
solutions:
  - cause: >-
      `njmax` is too small for the most crowded moment of an episode.
    fix: >-
      Pass `mjx.make_data` an `njmax` somewhat above the largest number in the log; in MuJoCo Playground,
      set `njmax` in the environment's config. It counts per world, so do not multiply it by the number of
      environments. A larger value takes more GPU memory.
references:
  - https://github.com/google-deepmind/mujoco_playground/pull/200
tags: [simulation]
backgroundTag: physics-model

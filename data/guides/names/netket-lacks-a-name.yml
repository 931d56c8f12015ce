id: netket-lacks-a-name
repo: netket/netket
slug: netket-lacks-a-name
writtenBy: model
errorMessage: "module 'netket' has no attribute '{name}'"
wordings:
  - "module 'netket.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'netket'"
  - "cannot import name '{name}' from 'netket.{submodule}'"
  - "No module named 'netket.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed NetKet has no such name or module. Classes move out of `netket.experimental` as they settle,
  and the old paths are later deleted.
solutions:
  - cause: >-
      The script was written for an earlier or later NetKet.
    fix: >-
      Write the name that your NetKet uses, or install the release that the script was written for.
      `ExactState` became `netket.vqs.FullSumState`, fermions are now in
      `netket.hilbert.SpinOrbitalFermions`, and plain layers such as `Dense` come from Flax.
    example: |
      import netket as nk

      spins = nk.hilbert.Spin(1 / 2, N=2)
      ansatz = dict(apply_fun=lambda v, x: v["params"]["field"] * x.sum(-1), variables={"params": {"field": 0.0}})

      # before
      state = nk.vqs.ExactState(spins, **ansatz)

      # after
      state = nk.vqs.FullSumState(spins, **ansatz)
      assert abs(state.to_array() - 0.5).max() < 1e-6
tags: [deprecations]
backgroundTag: missing-name

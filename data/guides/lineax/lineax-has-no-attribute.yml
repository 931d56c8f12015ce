id: lineax-has-no-attribute
repo: patrick-kidger/lineax
slug: lineax-has-no-attribute
writtenBy: model
errorMessage: "module 'lineax' has no attribute '{name}'"
wordings:
  - "module 'lineax.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'lineax'"
  - "cannot import name '{name}' from 'lineax.{submodule}'"
  - "No module named 'lineax.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed Lineax has no such name or module. Its only public submodule is `lineax.internal`. `Normal`
  and `LSMR` arrived in 0.1.0, and `invert` in 0.1.1.
triggerScenarios: Code written for a newer Lineax, or a name guessed from NumPy or SciPy.
solutions:
  - cause: >-
      The name or path is from another release of Lineax, or is mistyped.
    fix: >-
      Take operators and solvers straight from `lineax`, since the files that define them are private. If
      that fails too, paste the error to learn which releases of Lineax export the name.
  - cause: The name is spelled differently in Lineax.
    fix: >-
      Use `lineax.linear_solve` for every kind of solve, and choose the method with a solver object such as
      `lineax.CG`, `lineax.GMRES` or `lineax.BiCGStab`.
    sign: The name is one from another library.
    when: {value: name, holds: [solve, lstsq]}
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])

      # before
      lx.solve(lx.MatrixLinearOperator(a), b)

      # after
      assert jnp.allclose(lx.linear_solve(lx.MatrixLinearOperator(a), b).value, 1.0)
  - cause: Lineax is too old for the code.
    fix: Upgrade Lineax and restart Python.
    sign: The name is `Normal`, `LSMR` or `invert`.
    when: {value: name, holds: [Normal, LSMR, invert]}
    install: lineax>=0.1.1
tags: [solvers]
backgroundTag: missing-name

id: dynamiqs-internal-jax-error
repo: patrick-kidger/diffrax
slug: dynamiqs-internal-jax-error
writtenBy: model
errorMessage: "An internal JAX error interrupted the execution, please report this to the Dynamiqs developers by opening an issue on GitHub or sending a message on Dynamiqs Slack"
errorClass: RuntimeError
needs: Dynamiqs
documentation: >-
  Dynamiqs puts this text in place of a run-time error of JAX, and the real one is printed above it. In Dynamiqs 0.3.7 even
  an ordinary step limit of Diffrax ends this way.
solutions:
  - cause: The simulation ran out of steps.
    fix: >-
      Raise the limit on the method: `method=dq.method.Tsit5(max_steps=1_000_000)`, where the default is 100,000. If that is
      still too few, check that the Hamiltonian and `tsave` are in matching units, and hold no NaN.
    sign: Higher up, the output says that the maximum number of solver steps was reached.
    when: {paste: maximum number of solver steps}
  - cause: Another run-time error occurred.
    fix: >-
      Look up the error that stands just before "The above exception was the direct cause". The closing text says nothing
      about it.
references:
  - https://github.com/dynamiqs/dynamiqs/issues/962
tags: [solvers]
backgroundTag: diffrax-solve-failed

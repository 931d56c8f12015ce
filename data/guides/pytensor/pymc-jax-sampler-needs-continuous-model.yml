id: pymc-jax-sampler-needs-continuous-model
repo: jax-ml/jax
slug: pymc-jax-sampler-needs-continuous-model
writtenBy: model
errorMessage: "Model can not be sampled with NUTS alone. {reason}"
wordings:
  - "`nuts_sampler={sampler}` requires all variables to be differentiable and not assigned to another step sampler."
errorClass: ValueError
needs: PyMC
documentation: >-
  With `nuts_sampler="numpyro"` or `"blackjax"`, PyMC gives the whole model to NUTS, which needs a gradient for every
  unobserved variable. Its own sampler can combine NUTS with other steps, and so accepts more models.
solutions:
  - cause: The model has a discrete unobserved variable or an operation without a gradient, or `step=` was passed.
    fix: >-
      Sample with `nuts_sampler="pymc"`. To keep the JAX sampler, leave out `step=` and sum discrete variables out of the
      likelihood, as `pm.Mixture` does for a component label. The trace then holds no draws of them.
references:
  - https://github.com/pymc-devs/pymc/blob/main/pymc/sampling/mcmc.py
backgroundTag: not-differentiable

id: xla-pmap-p-import-fails
repo: pyro-ppl/numpyro
slug: xla-pmap-p-import-fails
writtenBy: model
errorMessage: "cannot import name 'xla_pmap_p' from 'jax.extend.core.primitives'"
wordings:
  - "cannot import name 'xla_pmap_p' from 'jax.interpreters.pxla'"
errorClass: ImportError
documentation: >-
  The code imports `xla_pmap_p`, which JAX 0.10 no longer has. NumPyro up to 0.20.1 imports it in
  `numpyro/ops/provenance.py`, so `import numpyro` itself fails, as does any package that imports
  NumPyro.
solutions:
  - cause: >-
      NumPyro 0.20.1 or older, or other code that imports this primitive, runs with JAX 0.10 or
      newer.
    fix: >-
      In code of your own, drop the import and the rule that uses it. If the import is NumPyro's,
      upgrade NumPyro to 0.21 or later; a pinned NumPyro 0.20 needs a JAX before 0.10.
    example: |
      import jax

      # before
      from jax.extend.core.primitives import xla_pmap_p  # as NumPyro 0.20 does

      # after
      # with NumPyro 0.21 or newer
      from numpyro.ops.provenance import eval_provenance
      assert eval_provenance(lambda x, y: x + 1, x=1.0, y=2.0) == {"x"}
references:
  - https://github.com/pyro-ppl/numpyro/issues/2174
tags: [installation]
backgroundTag: version-mismatch

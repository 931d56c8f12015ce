id: praxis-needs-lingvo
repo: jax-ml/jax
slug: praxis-needs-lingvo
writtenBy: model
errorMessage: "The conflict is caused by:\npraxis {version} depends on lingvo{requirement}"
wordings:
  - "praxis {version} depends on lingvo"
  - "No matching distribution found for lingvo"
  - "Could not find a version that satisfies the requirement lingvo"
needs: pip on a platform without the wheel
documentation: >-
  Praxis and Paxml, on which the first JAX versions of TimesFM are built, require Lingvo 0.12.7. Its wheels
  are for x86-64 Linux and Python 3.8 to 3.10 only. Elsewhere pip tries ever older releases of Praxis and then gives up.
solutions:
  - cause: Lingvo has no wheel for this Python or platform.
    fix: >-
      Install into a Python 3.10 environment on x86-64 Linux, which on Windows means WSL. No Python version helps on
      Apple silicon or other ARM machines. Choosing another jaxlib does not help either, although pip's list may
      mention one.
references:
  - https://github.com/google-research/timesfm/issues/74
  - https://github.com/google-research/timesfm/issues/18
tags: [installation]
backgroundTag: version-mismatch

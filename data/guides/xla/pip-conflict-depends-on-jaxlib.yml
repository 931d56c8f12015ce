id: pip-conflict-depends-on-jaxlib
repo: jax-ml/jax
slug: pip-conflict-depends-on-jaxlib
writtenBy: model
errorMessage: "The conflict is caused by:\n{package} depends on jaxlib{requirement}"
needs: pip on a platform without the wheel
documentation: >-
  pip found no jaxlib that meets every requirement. When the lines listed do not contradict each
  other, the real obstacle is that no such jaxlib exists for your Python and platform. jaxlib comes
  only as wheels, so pip cannot build one.
solutions:
  - cause: >-
      No available jaxlib wheel satisfies the requirements.
    fix: >-
      Run `pip index versions jaxlib` to see what this interpreter can get. If the wanted version is
      absent, use a Python version that was current at its release, on a supported platform. If two
      lines demand different versions, drop your own pin or upgrade the package with the older
      requirement.
  - cause: The obstacle is Lingvo, which Praxis needs, and the line about jaxlib is incidental.
    fix: >-
      Use Python 3.10 on x86-64 Linux. The Lingvo release that Praxis asks for has no wheel for a later Python, nor
      for macOS, Windows or ARM.
    sign: Most lines of the conflict name `lingvo`.
    when: {paste: lingvo}
    only: {paste: lingvo}
references:
  - https://github.com/google-research/timesfm/issues/74
  - https://github.com/jax-ml/jax/issues/11260
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
tags: [installation]
backgroundTag: version-mismatch

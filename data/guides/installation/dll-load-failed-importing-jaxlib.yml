id: "cf03297cb3d1"
repo: jax-ml/jax
slug: dll-load-failed-importing-jaxlib
writtenBy: model
errorMessage: "DLL load failed while importing xla_extension: {reason}"
wordings:
  - "DLL load failed while importing _jax: {reason}"
  - "DLL load failed while importing utils: A dynamic link library (DLL) initialization routine failed."
errorClass: ImportError
needs: Windows
documentation: >-
  Windows found one of jaxlib's extension modules but could not load it. `The specified module could
  not be found` refers to a DLL that it depends on, normally the Visual C++ runtime. `initialization
  routine failed` suggests that an incompatible copy of such a DLL is in use.
triggerScenarios: >-
  The Microsoft Visual C++ Redistributable is absent or old. Or a package imported earlier, such as
  a Qt binding, has already loaded its own copy.
solutions:
  - >-
    Install the latest x64 Microsoft Visual C++ Redistributable and open a new terminal.
  - >-
    If `python -c "import jax"` works by itself, move `import jax` to the top of the program, ahead
    of Qt imports and `%matplotlib`.
  - >-
    Run JAX under WSL2, where the Linux wheels apply. The native Windows build is experimental and
    CPU only.
references:
  - https://github.com/jax-ml/jax/issues/16664
  - https://github.com/ipython/ipython/issues/15153
  - https://github.com/jax-ml/jax/issues/33921
tags: [installation]
backgroundTag: missing-dependency

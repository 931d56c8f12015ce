id: transformers-5-has-no-flax-models
repo: huggingface/transformers
slug: transformers-5-has-no-flax-models
writtenBy: model
errorMessage: "cannot import name 'Flax{model}' from 'transformers'"
wordings:
  - "module transformers has no attribute Flax{model}"
  - "No module named 'transformers.modeling_flax_{module}'"
  - "No module named 'transformers.models.{model}.modeling_flax_{module}'"
  - "cannot import name 'FLAX_WEIGHTS_NAME' from 'transformers.utils'"
  - "cannot import name 'is_flax_available' from 'transformers'"
errorClass: ImportError
documentation: >-
  Transformers 5 removed every Flax class, along with the helpers and constants around them. The 4.57 series is
  the last that has them.
triggerScenarios: A project that requires `transformers` without an upper bound is installed afresh.
solutions:
  - cause: Transformers 5 is installed, and the code was written for version 4.
    fix: >-
      Run `pip install "transformers<5" flax`. Leave out the `[flax]` extra, which holds JAX at 0.4.13 or
      older. With Transformers 4.57.6, the Flax GPT-2 and BERT run on JAX 0.12.1, while T5 and LongT5 need a
      JAX below 0.10. If a PyTorch package such as Diffusers only imports `FLAX_WEIGHTS_NAME`, look for a newer
      release of that package first.
    sign: "`transformers.__version__` starts with 5."
    needs: a change from Transformers 5 to 4
  - cause: The model never had a Flax class, or the name is misspelt.
    fix: >-
      Pick a name from `[name for name in dir(transformers) if name.startswith("Flax")]`. Only some
      architectures were ported, and the prefix cannot be put before any PyTorch class.
    sign: "`transformers.__version__` starts with 4."
    example: |
      import transformers

      # before
      from transformers import FlaxGPT2ForCausalLM

      # after
      names = [name for name in dir(transformers) if name.startswith("FlaxGPT2")]
      assert "FlaxGPT2LMHeadModel" in names
references:
  - https://github.com/huggingface/transformers/issues/12627
  - https://github.com/AI-Hypercomputer/maxdiffusion/pull/461
  - https://github.com/JIA-Lab-research/DreamOmni2/issues/25
tags: [installation]
backgroundTag: removed-api

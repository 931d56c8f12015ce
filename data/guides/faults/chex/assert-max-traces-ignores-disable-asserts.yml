id: assert-max-traces-ignores-disable-asserts
repo: google-deepmind/chex
slug: assert-max-traces-ignores-disable-asserts
writtenBy: model
title: chex.assert_max_traces still raises after chex.disable_asserts
package: chex
since: 0.0.9
fixedIn: 0.1.6
documentation: >-
  `assert_max_traces` did not look at the switch that `disable_asserts` sets, so it went on raising when a function
  was traced too often.
workaround: >-
  Remove the decorator, or call `chex.clear_trace_counter()` before each new trace.
references:
  - https://github.com/google-deepmind/chex/issues/210
tags: [assertions]
backgroundTag: known-bug

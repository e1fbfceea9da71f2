#pragma once

#include <verbatim/engine.hpp>

#include "command.hpp"

namespace verbatim::cli {

// The flag for a selector.
inline Option option_for(const SelectorInfo& selector) {
  using Argument = SelectorInfo::Argument;
  const auto takes = selector.argument == Argument::none       ? Option::Takes::nothing
                     : selector.argument == Argument::optional ? Option::Takes::optional_value
                                                               : Option::Takes::value;
  return {selector.name, selector.help, takes, selector.argument_name};
}

}  // namespace verbatim::cli

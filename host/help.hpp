#pragma once

#include <string>

#include "command.hpp"

namespace verbatim::cli {

std::string program_help();
std::string command_help(const Command& command, const std::vector<OptionGroup>& groups);

// "--name", "--name VALUE" or "--name[=VALUE]".
std::string spelling_of(const Option& option);

}  // namespace verbatim::cli

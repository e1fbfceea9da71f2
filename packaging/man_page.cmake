# Writes the man page from the program's own help, so that the two cannot differ.
#
#   cmake -DPROGRAM=<verbatim> -DVERSION=<version> -DOUTPUT=<verbatim.1> -P man_page.cmake
cmake_minimum_required(VERSION 3.25)

unset(ENV{VERBATIM_PLUGIN_PATH}) # Only the shipped plugins' selectors belong here.

# The output of `verbatim <words> --help`, as roff.
function(help_as_roff result)
  execute_process(COMMAND "${PROGRAM}" ${ARGN} --help
    OUTPUT_VARIABLE help OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" help "\n${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REPLACE "'" "\\(aq" help "${help}")
  string(REPLACE "\n." "\n\\&." help "${help}")
  string(REGEX REPLACE "\nUsage: ([^\n]*)" "\n\\\\fB\\1\\\\fR" help "${help}")
  string(REGEX REPLACE "\nExample:\n(.*)$" "\n.SS Example\n.EX\n\\1\n.EE" help "${help}")
  string(REGEX REPLACE "\n\n([A-Z][^\n]*):\n" "\n.SS \\1\n" help "${help}")
  # An option, with its letter and its value if it has them; then a row of the list of commands.
  string(REGEX REPLACE "\n  ((\\\\-., )?\\\\-[^ \n]+( [A-Z][A-Z=:|]*)?) +([^\n]*)"
    "\n.TP\n\\\\fB\\1\\\\fR\n\\4" help "${help}")
  string(REGEX REPLACE "\n  ([a-z]+)  +([^\n]*)" "\n.TP 13\n.B \\1\n\\2" help "${help}")
  string(REPLACE "\n\n.SS" "\n.SS" help "${help}")
  string(REPLACE "\n\n" "\n.PP\n" help "${help}")
  string(STRIP "${help}" help)
  set(${result} "${help}" PARENT_SCOPE)
endfunction()

help_as_roff(overview)
string(REGEX MATCHALL "\n\\.B [a-z]+" rows "${overview}")
if(NOT rows)
  message(FATAL_ERROR "'${PROGRAM} --help' lists no commands")
endif()

set(commands "")
foreach(row IN LISTS rows)
  string(REPLACE "\n.B " "" name "${row}")
  string(TOUPPER "${name}" title)
  help_as_roff(section ${name})
  string(APPEND commands ".SH VERBATIM ${title}\n${section}\n")
endforeach()
string(STRIP "${commands}" commands)

file(READ "${CMAKE_CURRENT_LIST_DIR}/verbatim.1.in" page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE "${OUTPUT}" "${page}")

// The options that several commands share, and what they mean to the library.
#pragma once

#include <string>
#include <verbatim/batch.hpp>
#include <verbatim/engine.hpp>
#include <verbatim/store.hpp>

#include "command.hpp"

namespace verbatim::cli {

OptionGroup plugin_group();   // --plugins, --plugin-dir, --isolate, --timeout, --max-memory
OptionGroup reading_group();  // --as, --name, --encoding, --limit and the like
OptionGroup record_group();   // --json, --fields, --offset-unit
OptionGroup store_group();    // --store, --jobs

OptionGroup choice_group();  // --include, --exclude
OptionGroup stored_group();  // The same, with --format and --stored
OptionGroup search_group();  // The same, with --format alone

Option main_option();  // --main

// A command's own options, any that choose its sources, and then the first four groups.
std::vector<OptionGroup> with_shared_groups(std::vector<Option> own = {}, OptionGroup choice = {});

EngineOptions engine_options(const Arguments& arguments, bool always_isolate = false);
// The plugins that the arguments choose. They are loaded once, and their problems are reported.
const Engine& engine(const Arguments& arguments);
// Checked against the engine.
ReadOptions read_options(const Arguments& arguments);
RecordOptions record_options(const Arguments& arguments);
WalkOptions walk_options(const Arguments& arguments);
Selection selection(const Arguments& arguments);
// The operands, of which there are none with --stored.
const std::vector<std::string>& sources_of(const Arguments& arguments);
std::string store_path(const Arguments& arguments);
unsigned jobs(const Arguments& arguments);  // 0 is one a core.

// Whether these are one source, and not a folder.
bool is_single(const std::vector<std::string>& sources);

// The value of --name. Throws a usage Error if it would name more than one source.
std::optional<std::string> given_name(const Arguments& arguments,
                                      const std::vector<std::string>& sources);

}  // namespace verbatim::cli

// Writing an adapter in C++20. Header only; plugin.h has the rules that apply here too.
//
// An adapter is a class with one object for each open source:
//
//     class Notes {
//      public:
//       Notes(const Source& source, const Limits& limits);
//       void text(Runs& runs);                                        // optional
//       void headings(Items& items);
//       static std::string_view declared_encoding(const Source& raw); // optional
//
//       static constexpr Identity identity{.id = "notes", ...};
//       static constexpr std::array detectors{Detector{"name", 650, &by_name}};
//       static constexpr std::array selectors{Selector<Notes>{"heading", &Notes::headings}};
//     };
//     VERBATIM_PLUGIN(Notes)
//
// A selector that is listed with no function is answered by the pass that gives the text: see
// Runs::items_for. In place of `text`, the adapter of a container may have `void
// content(Content&)`, which does that for the common selectors.
//
// Throw Decline or BadArgument to answer that way. No exception leaves the plugin. A push throws
// when the engine says stop, so do not swallow what `catch (...)` catches.
#ifndef VERBATIM_PLUGIN_HPP
#define VERBATIM_PLUGIN_HPP

#include <verbatim/plugin/binding.hpp>

// Defines the plugin's entry point. Use it once, outside any namespace.
#define VERBATIM_PLUGIN(Adapter)                                                \
  const verbatim_plugin* verbatim_plugin_entry(uint32_t /*host_abi_version*/) { \
    return ::verbatim::plugin::detail::Library<Adapter>::whole();               \
  }

// The same for a light library that only detects. `reader` is as in verbatim_plugin: a library that
// has VERBATIM_PLUGIN for the same class. Of the class's functions, only its detectors and
// `declared_encoding` are linked into this one.
#define VERBATIM_PLUGIN_FRONT(Adapter, reader)                                  \
  const verbatim_plugin* verbatim_plugin_entry(uint32_t /*host_abi_version*/) { \
    return ::verbatim::plugin::detail::Library<Adapter>::front(reader);         \
  }

#endif

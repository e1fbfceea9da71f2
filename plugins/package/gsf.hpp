// libgsf, which is loaded when a compound file is first opened: it brings GLib and libxml2 along.
#pragma once

#include <gsf/gsf-infile-impl.h>
#include <gsf/gsf.h>

#include <cstdio>
#include <memory>

#include "markup/lazy_library.hpp"

namespace verbatim::package {

struct Gsf {
  Gsf() {
    // Two plugins may be here at once, and gsf_init is not safe for that. The lock of stderr is one
    // that all of them share.
    flockfile(stderr);
    gsf_init();
    funlockfile(stderr);
    // It would print each fault of a file, which we report ourselves.
    const auto all = static_cast<GLogLevelFlags>(G_LOG_LEVEL_MASK);
    const GLogFunc ignore = [](const gchar*, GLogLevelFlags, const gchar*, gpointer) {};
    for (const char* domain : {"libgsf", "libgsf:msole"}) {
      g_log_set_handler(domain, all, ignore, nullptr);
    }
  }

  LazyLibrary library{VERBATIM_GSF_1_SONAME};
  VERBATIM_LAZY_FUNCTION(g_log_set_handler);
  VERBATIM_LAZY_FUNCTION(g_object_unref);
  VERBATIM_LAZY_FUNCTION(gsf_init);
  VERBATIM_LAZY_FUNCTION(gsf_infile_msole_new);
  VERBATIM_LAZY_FUNCTION(gsf_infile_name_by_index);
  VERBATIM_LAZY_FUNCTION(gsf_infile_num_children);
  VERBATIM_LAZY_FUNCTION(gsf_input_memory_new);
  VERBATIM_LAZY_FUNCTION(gsf_input_read);
  VERBATIM_LAZY_FUNCTION(gsf_input_size);
  VERBATIM_LAZY_FUNCTION(gsf_outfile_msole_new);
  VERBATIM_LAZY_FUNCTION(gsf_outfile_new_child);
  VERBATIM_LAZY_FUNCTION(gsf_output_close);
  VERBATIM_LAZY_FUNCTION(gsf_output_memory_get_bytes);
  VERBATIM_LAZY_FUNCTION(gsf_output_memory_new);
  VERBATIM_LAZY_FUNCTION(gsf_output_size);
  VERBATIM_LAZY_FUNCTION(gsf_output_write);
};

inline const Gsf& gsf() {
  static const Gsf functions;
  return functions;
}

struct GsfRelease {
  void operator()(gpointer object) const { gsf().g_object_unref(object); }
};

template <class Object>
using GsfOwned = std::unique_ptr<Object, GsfRelease>;

// An object of one class as one of another, which starts with it or which it starts with.
template <class To, class From>
To* gsf_cast(From* object) {
  return reinterpret_cast<To*>(object);
}

// Null if it is damaged. gsf_infile_child_by_index would print that, in no domain of its own.
inline GsfOwned<GsfInput> child_of(GsfInfile* folder, int index) {
  const auto* methods = gsf_cast<GsfInfileClass>(gsf_cast<GTypeInstance>(folder)->g_class);
  return GsfOwned<GsfInput>(methods->child_by_index(folder, index, nullptr));
}

}  // namespace verbatim::package

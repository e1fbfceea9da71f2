#include "plugins/entry_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "plugins/require.hpp"
#include "records/faults.hpp"

namespace verbatim {
namespace {

std::string copy_string(verbatim_string text) {
  constexpr std::uint64_t longest = 1U << 16U;
  if (text.size == 0) return {};
  require(text.data != nullptr && text.size <= longest,
          "a string in its descriptor is null, or longer than {} KiB", longest >> 10U);
  return {text.data, text.size};
}

template <class Element>
std::vector<Element> copy_array(const Element* first, std::size_t count, std::size_t stride,
                                std::string_view what) {
  constexpr std::size_t most = Declaration::most_entries;
  require(count == 0 || (first != nullptr && stride >= sizeof(Element)),
          "its array of {} is null, or its stride is too small", what);
  require(count <= most, "it has more than {} {}", most, what);
  std::vector<Element> elements(count);
  for (std::size_t i = 0; i < count; ++i) {
    std::memcpy(&elements[i], reinterpret_cast<const char*>(first) + i * stride, sizeof(Element));
  }
  return elements;
}

verbatim_plugin copy_descriptor(const verbatim_plugin* plugin) {
  require(plugin != nullptr,
          "it does not serve plugin ABI {}; rebuild it against the headers of this "
          "Verbatim",
          VERBATIM_ABI_VERSION);
  require(plugin->abi_version <= VERBATIM_ABI_VERSION,
          "it needs the newer plugin ABI {}, and this Verbatim has ABI {}", plugin->abi_version,
          VERBATIM_ABI_VERSION);
  require(plugin->abi_version == VERBATIM_ABI_VERSION,
          "it was built for the older plugin ABI {}; rebuild it against the headers of "
          "this Verbatim, which has ABI {}",
          plugin->abi_version, VERBATIM_ABI_VERSION);
  require(plugin->size >= sizeof *plugin, "its descriptor is too short: {} bytes, not {}",
          plugin->size, sizeof *plugin);
  require(plugin->reader.size != 0 ||
              (plugin->open != nullptr && plugin->observe != nullptr && plugin->close != nullptr),
          "its descriptor lacks open, observe or close");
  return *plugin;
}

// That of the format which the file is named for. If there is none, then the first, so that the
// engine can say what the name should be.
verbatim_plugin find_descriptor(const PluginFile& file) {
  const verbatim_plugin first = copy_descriptor(load_library(file.path).descriptor);
  verbatim_plugin plugin = first;
  for (std::size_t count = 1; copy_string(plugin.id) != file.id; ++count) {
    if (plugin.next == nullptr) return first;
    require(count < Declaration::most_entries, "its chain of formats is too long, or has no end");
    plugin = copy_descriptor(plugin.next);
  }
  return plugin;
}

const void* no_extension(verbatim_string /*name*/) { return nullptr; }

}  // namespace

EntryTable::EntryTable(const PluginFile& file)
    : functions_(find_descriptor(file)),
      detectors_(copy_array(functions_.detectors, functions_.detector_count,
                            functions_.detector_stride, "detectors")),
      declaration_{.id = copy_string(functions_.id),
                   .version = copy_string(functions_.version),
                   .text_profile = copy_string(functions_.text_profile),
                   .media_type = copy_string(functions_.media_type),
                   .representation_type = copy_string(functions_.representation_type),
                   .selector_prefix = copy_string(functions_.selector_prefix)} {
  for (const verbatim_detector& detector : detectors_) {
    const std::string name = copy_string(detector.name);
    require(detector.detect != nullptr, "the detector '{}' has no function", name);
    declaration_.detectors.push_back({name, detector.priority, detector.flags});
  }
  const std::vector<verbatim_selector> selectors = copy_array(
      functions_.selectors, functions_.selector_count, functions_.selector_stride, "selectors");
  declaration_.selectors.reserve(selectors.size());
  for (const verbatim_selector& selector : selectors) {
    declaration_.selectors.push_back({copy_string(selector.name), copy_string(selector.help),
                                      copy_string(selector.argument_name), selector.argument,
                                      selector.flags});
  }
  declaration_.flags = functions_.flags;
  if (functions_.reader.size != 0) {
    reader_path_ = load_library(file.path).folder + '/' + copy_string(functions_.reader);
  }
}

void EntryTable::load_reader() const {
  const std::lock_guard lock(loading_);
  if (reader_path_.empty() || reader_) return;
  auto reader = std::make_unique<const EntryTable>(PluginFile{declaration_.id, reader_path_});
  require(reader->declaration_ == declaration_ && reader->reader_path_.empty(),
          "its descriptor is not that of the plugin");
  reader_ = std::move(reader);
}

verbatim_verdict EntryTable::detect(std::size_t detector, const verbatim_source& source,
                                    const verbatim_sink& sink) const {
  const verbatim_detector& entry = detectors_.at(detector);
  return entry.detect(entry.data, &source, &sink);
}

std::string EntryTable::declared_encoding(const verbatim_source& source) const {
  if (functions_.declared_encoding == nullptr) return {};
  const verbatim_string label = functions_.declared_encoding(&source);
  if (label.data == nullptr) return {};
  return {label.data, std::min(label.size, longest_label)};
}

verbatim_status EntryTable::open(const verbatim_source& source, const verbatim_limits& limits,
                                 const verbatim_sink& sink, verbatim_document*& document) const {
  static constexpr verbatim_host host{sizeof host, VERBATIM_ABI_VERSION, &no_extension};
  try {
    load_reader();
  } catch (const ContractFault& fault) {
    sink.explain(&sink, to_abi(fmt::format("its reader {}: {}", reader_path_, fault.what())));
    return VERBATIM_FAILED;
  }
  return reading().functions_.open(&host, &source, &limits, &sink, &document);
}

}  // namespace verbatim

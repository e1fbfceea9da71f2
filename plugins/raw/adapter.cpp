// The last resort. It claims every source, and knows nothing about it but its length.
#include <verbatim/plugin.hpp>

namespace {

using namespace verbatim::plugin;

Verdict any(const Source& /*source*/) { return Verdict::claim(); }

class Raw {
 public:
  Raw(const Source& source, const Limits& /*limits*/) : byte_length_(source.byte_length) {}

  void metadata(Items& items) const {
    items.push({"metadata"}, {{"name", "byteLength"}, {"value", byte_length_}});
  }

  static constexpr Identity identity{.id = "raw",
                                     .version = VERBATIM_VERSION,
                                     .media_type = "application/octet-stream",
                                     .representation_type = "opaque"};
  static constexpr std::array detectors{Detector{"any", 0, &any, true}};
  static constexpr std::array selectors{Selector<Raw>{"metadata", &Raw::metadata}};

 private:
  std::uint64_t byte_length_;
};

}  // namespace

VERBATIM_PLUGIN(Raw)

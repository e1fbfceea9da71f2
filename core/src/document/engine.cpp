#include <verbatim/engine.hpp>

#include "document/reading.hpp"
#include "encoding/decoding.hpp"
#include "text/url.hpp"

namespace verbatim {

std::string_view version() { return VERBATIM_VERSION; }

Engine::Engine(const EngineOptions& options) : registry_(std::make_shared<Registry>(options)) {}

const std::vector<PluginInfo>& Engine::plugins() const { return registry_->plugins(); }
const std::vector<PluginProblem>& Engine::problems() const { return registry_->problems(); }
const std::vector<SelectorInfo>& Engine::selectors() const { return registry_->selectors(); }

const Registry& registry_of(const Engine& engine) { return *engine.registry_; }

void Engine::check(const ReadOptions& options) const {
  if (!options.format.empty()) static_cast<void>(registry_->adapter(options.format));
  if (!options.fallback.empty()) static_cast<void>(registry_->adapter(options.fallback));
  check_encoding_option(options.encoding);
  static_cast<void>(languages_of(options.ocr));
  if (!options.base_url.empty() && !resolved_url(options.base_url, "")) {
    throw Error(ErrorKind::usage, "usage",
                "the base URL must be a whole one, such as https://example.org/docs/, not '" +
                    options.base_url + "'");
  }
}

Document Engine::open(Source source, const ReadOptions& options) const {
  check(options);
  return Document(std::make_unique<Reading>(registry_, std::move(source), options));
}

}  // namespace verbatim

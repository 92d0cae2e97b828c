#include "render/compiler/source/exceptions.h"

#include "render/compiler/source/codes.h"

#include <new>

namespace sheen {

Diagnostic describeCurrentException(Location location) {
    Diagnostic error = Diagnostic::error(code::internalError, std::move(location), {});
    try {
        throw;
    } catch (const std::bad_alloc&) {
        error.message = phrase("out of memory");
        error.code = code::outOfMemory;
        error.fault = Fault::Machine;
    } catch (const std::exception& exception) {
        error.message = phrase("the work was given up after an internal error: {}", exception.what());
    } catch (...) {
        error.message = phrase("the work was given up after an internal error");
    }
    return error;
}

} // namespace sheen

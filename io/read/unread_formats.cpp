#include "io/read/messages.h"
#include "io/read/readers.h"

namespace partscope {
Model readTextCloud(const InputFile&, const Progress&) {
    throw Read::unsupported("XYZ");
}

Model readPcd(const InputFile&, const Progress&) {
    throw Read::unsupported("PCD");
}

Model readLas(const InputFile&, const Progress&) {
    throw Read::unsupported("LAS");
}

Model read3mf(const InputFile&, const Progress&) {
    throw Read::unsupported("3MF");
}

Model readAmf(const InputFile&, const Progress&) {
    throw Read::unsupported("AMF");
}

} // namespace partscope

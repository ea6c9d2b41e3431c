#include "io/import/assimp/loss_log.h"

#include <QRegularExpression>

#include <assimp/DefaultLogger.hpp>
#include <assimp/LogStream.hpp>

namespace partscope {
namespace {

class Filter : public Assimp::LogStream {
public:
    explicit Filter(QStringList& losses) : losses_(losses) {}

    void write(const char* message) override {
        constexpr qsizetype enough = 20;
        QString line = QString::fromUtf8(message);
        if (losses_.size() < enough && line.contains(loss_) && !line.contains(harmless_)) {
            line = line.remove(prefix_).simplified();
            if (!losses_.contains(line)) {
                losses_ << line;
            }
        }
    }

private:
    QStringList& losses_;
    // Assimp has no other account of what it drops, and most of its log is about lights, animation and the like.
    QRegularExpression loss_{
        "dropped|out.of.range|overflow|invalid (vertex|face) index|face count|number of faces|"
        "number of vert|unexpected (eof|end)|eof marker|unable to (find geometry|resolve reference)|"
        "(skipping|ignoring).*(geometr|mesh|polygon|face|solid)|failed to (resolve all|load)",
        QRegularExpression::CaseInsensitiveOption};
    QRegularExpression harmless_{"bone|material|texture|anim|BlendDNA|IfcPolyline",
                                 QRegularExpression::CaseInsensitiveOption};
    QRegularExpression prefix_{R"(^\w+, +T\d+: )"};
};

} // namespace

LossLog::LossLog() {
    // The logger owns the filter.
    Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)
        ->attachStream(new Filter(losses_), Assimp::Logger::Warn | Assimp::Logger::Err);
}

LossLog::~LossLog() {
    Assimp::DefaultLogger::kill();
}

} // namespace partscope

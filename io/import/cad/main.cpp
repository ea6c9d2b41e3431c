#include "io/common/messages.h"
#include "io/import/cad/body.h"
#include "io/import/cad/cad_files.h"
#include "io/import/cad/cad_model.h"

#include <Message_ProgressIndicator.hxx>
#include <Message_ProgressScope.hxx>
#include <OSD.hxx>
#include <Standard_OutOfMemory.hxx>
#include <Standard_Version.hxx>

namespace partscope::cad {
namespace {

class Indicator : public Message_ProgressIndicator {
public:
    explicit Indicator(Progress progress) : progress_(std::move(progress)) {}

private:
    void Show(const Message_ProgressScope& /*scope*/, const bool /*force*/) override {
        progress_.report(GetPosition());
    }

    Progress progress_;
};

const char* messageOf(const Standard_Failure& failure) {
#if OCC_VERSION_MAJOR >= 8
    return failure.what();
#else
    return failure.GetMessageString();
#endif
}

/// The shape is one body already, and must keep its frame and the order of its faces.
ImportResult finerMeshOf(const ImportJob& job, const Message_ProgressRange& progress) {
    const double deflection = job.format.sliced(qstrlen(finerFormat)).toDouble();
    ImportResult result;
    result.model.meshes.push_back(finerBodyOf(readBrep(job, {}).root.shape, deflection, progress).mesh);
    result.model.nodes.push_back({.mesh = 0});
    return result;
}

ImportResult importCad(const ImportJob& job) {
    // The readers count on this to pass over one bad entity and report it.
    OSD::SetSignal(false);
    const Handle(Message_ProgressIndicator) indicator = new Indicator(job.progress);
    Message_ProgressScope steps(indicator->Start(), nullptr, 2);
    try {
        if (job.format.startsWith(finerFormat)) {
            return finerMeshOf(job, steps.Next(2));
        }
        const auto read = job.format == "iges" ? readIges : job.format == "brep" ? readBrep : readStep;
        const CadDocument document = read(job, steps.Next());
        ImportResult result{.model = buildModel(document, steps.Next(), job.drafted),
                            .dependencies = document.dependencies};
        result.model.format = job.format;
        for (const Dependency& dependency : document.dependencies) {
            if (!dependency.digest.isEmpty()) {
                result.model.companions << dependency.path;
            }
        }
        return result;
    } catch (const Standard_OutOfMemory&) {
        throw problems::outOfMemory();
    } catch (const Standard_Failure& failure) {
        throw problems::importerRefused(QString::fromUtf8(messageOf(failure)).simplified());
    }
}

} // namespace
} // namespace partscope::cad

int main(int argc, char** argv) {
    return partscope::runWorker(argc, argv, partscope::cad::importCad);
}

<?xml version="1.0" encoding="UTF-8"?>
<!-- Only what shared-mime-info 2.2 lacks: it has STL, OBJ, 3MF, IGES and glTF. A weight of 40 gives way to
     other formats with the same extension. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-partscope-project">
    <comment>Partscope project</comment>
    <comment xml:lang="zh_CN">Partscope 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="partscope"/>
    <glob pattern="*.partscope"/>
  </mime-type>
  <mime-type type="application/x-partscope-pack">
    <comment>Partscope project with its models</comment>
    <comment xml:lang="zh_CN">含模型的 Partscope 项目</comment>
    <sub-class-of type="application/zip"/>
    <icon name="partscope"/>
    <glob pattern="*.pspack"/>
  </mime-type>
  <mime-type type="model/step">
    <comment>STEP model</comment>
    <comment xml:lang="zh_CN">STEP 模型</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.step"/>
    <glob pattern="*.stp"/>
  </mime-type>
  <mime-type type="model/step+zip">
    <comment>Compressed STEP model</comment>
    <comment xml:lang="zh_CN">压缩的 STEP 模型</comment>
    <glob pattern="*.stpz"/>
  </mime-type>
  <mime-type type="model/x-brep">
    <comment>Open CASCADE model</comment>
    <comment xml:lang="zh_CN">Open CASCADE 模型</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.brep"/>
  </mime-type>
  <mime-type type="model/x-ply">
    <comment>PLY model</comment>
    <comment xml:lang="zh_CN">PLY 模型</comment>
    <glob pattern="*.ply"/>
  </mime-type>
  <mime-type type="model/x-geomview-off">
    <comment>OFF model</comment>
    <comment xml:lang="zh_CN">OFF 模型</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.off"/>
  </mime-type>
  <mime-type type="model/x-amf">
    <comment>AMF model</comment>
    <comment xml:lang="zh_CN">AMF 模型</comment>
    <glob pattern="*.amf" weight="40"/>
  </mime-type>
  <mime-type type="model/x-fbx">
    <comment>FBX model</comment>
    <comment xml:lang="zh_CN">FBX 模型</comment>
    <magic><match type="string" value="Kaydara FBX Binary" offset="0"/></magic>
    <glob pattern="*.fbx"/>
  </mime-type>
  <mime-type type="model/vnd.collada+xml">
    <comment>COLLADA model</comment>
    <comment xml:lang="zh_CN">COLLADA 模型</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.dae"/>
  </mime-type>
  <mime-type type="application/vnd.las">
    <comment>LAS point cloud</comment>
    <comment xml:lang="zh_CN">LAS 点云</comment>
    <magic><match type="string" value="LASF" offset="0"/></magic>
    <glob pattern="*.las"/>
  </mime-type>
  <mime-type type="model/e57">
    <comment>E57 point cloud</comment>
    <comment xml:lang="zh_CN">E57 点云</comment>
    <magic><match type="string" value="ASTM-E57" offset="0"/></magic>
    <glob pattern="*.e57"/>
  </mime-type>
  <mime-type type="model/x-pcd">
    <comment>PCD point cloud</comment>
    <comment xml:lang="zh_CN">PCD 点云</comment>
    <magic><match type="string" value="# .PCD" offset="0"/></magic>
    <glob pattern="*.pcd"/>
  </mime-type>
  <mime-type type="application/x-xyz">
    <comment>Point cloud as text</comment>
    <comment xml:lang="zh_CN">文本点云</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xyz" weight="40"/>
    <glob pattern="*.pts" weight="40"/>
  </mime-type>
</mime-info>

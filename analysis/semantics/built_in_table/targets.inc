// Written by generate.py from glslang 16.6. See LICENSE.glslang.
R"table(
es,vulkan-es - task
core,compatibility,vulkan - task
core,compatibility,vulkan 400- geom
core,compatibility,vulkan -330 geom
core,compatibility,es,vulkan,vulkan-es - geom
es,vulkan-es - mesh
core,compatibility,vulkan - mesh
core,compatibility,vulkan -410 all;es 310- frag;es -300 all;vulkan-es - frag
core,compatibility,vulkan 420- all;es 310- vert,tesc,tese,geom,comp,task,mesh;vulkan-es - vert,tesc,tese,geom,comp,task,mesh
core,vulkan 150- all;compatibility,vulkan-es - all;es 310- all
core,compatibility,es,vulkan,vulkan-es - all
core,compatibility,vulkan 450- all;es 310- all;vulkan-es - all
core 130- all;compatibility,vulkan,vulkan-es - all;es 300- all
es 300- frag;vulkan-es - frag
core 130- all;compatibility,vulkan - all;es 300- vert,tesc,tese,geom,comp,task,mesh;vulkan-es - vert,tesc,tese,geom,comp,task,mesh
core,compatibility,vulkan 450- all
core,compatibility,vulkan 460- all
core,compatibility,vulkan 430- all
core,vulkan 150- all;compatibility - all
core 140- all;compatibility,vulkan,vulkan-es - all;es 310- all
core,compatibility,vulkan 440- all
core,compatibility,vulkan 430- all;es 310- all;vulkan-es - all
core,compatibility,vulkan 400-420 all
core,compatibility 420- all;es 310- all
core,compatibility 330-410 all
core,compatibility 460- all
core,compatibility 450-450 all
core,compatibility,vulkan 430- tesc,comp;core,compatibility,vulkan -420 tesc;es,vulkan-es - tesc,comp
core,compatibility,vulkan -420 comp
core,compatibility,vulkan - task,mesh
es,vulkan-es - task,mesh
core,compatibility,es,vulkan,vulkan-es - frag
es 310- frag;vulkan-es - frag
core,compatibility,vulkan 450- all;es 310- vert,tesc,tese,geom,comp,task,mesh;vulkan-es - vert,tesc,tese,geom,comp,task,mesh
core,compatibility,vulkan 400- all;es 310- all;vulkan-es - all
core,vulkan 150-330 all;compatibility -330 all
vulkan,vulkan-es - frag
core,compatibility,es,vulkan,vulkan-es - comp
core,compatibility,vulkan 450- comp
core,compatibility,vulkan 450- frag,task,mesh
core,compatibility,vulkan - frag,task,mesh;es 300- frag;vulkan-es - frag
core,compatibility,vulkan 450- comp;es,vulkan-es 320- comp
es -100 frag
core,compatibility,vulkan 400-440 frag
core,vulkan 150- all;compatibility,vulkan-es - all;es 300- all
es 310- frag;es 300-300 all;vulkan-es - frag
core,vulkan 150-440 all;compatibility -440 all
core,compatibility,vulkan - rgen,rchit,rmiss,rcall
es,vulkan-es 320- comp,mesh
core,compatibility,vulkan 460- comp,mesh,rgen
core,compatibility,vulkan 330- all;es 300- all;vulkan-es - all
core,vulkan 150-150 all;compatibility -150 all
core,vulkan 150- all;compatibility - all;es,vulkan-es 320- all
es 310-310 all;vulkan-es -310 all
core,compatibility,vulkan 450- all;es,vulkan-es 320- all
vulkan 450- frag
core -140 vert;compatibility - vert
core,compatibility,vulkan 430- comp;es,vulkan-es - comp
core,compatibility,vulkan - rgen,rchit,rmiss
core,compatibility,vulkan - rgen
core,compatibility,vulkan - rahit
core 130- all;compatibility,vulkan - all
core 130- all;compatibility,vulkan - all;es,vulkan-es 320- all
core 140- all;compatibility,vulkan - all
core 140- all;compatibility,vulkan - all;es,vulkan-es 320- all
core,compatibility,vulkan 420- all
core,compatibility,vulkan 420- all;es,vulkan-es 320- all
core 130- all;compatibility,vulkan,vulkan-es - all;es 310- all
core,compatibility,vulkan 420- all;es 310- all;vulkan-es - all
core,compatibility,vulkan 420-420 all
core,compatibility,vulkan 450- frag
core,compatibility,vulkan 400- frag;es,vulkan-es 320- frag
core,vulkan 150-330 frag;compatibility -330 frag
es 310-310 frag;vulkan-es -310 frag
core 120- all;compatibility,vulkan,vulkan-es - all;es 300- all
core 130-410 all;compatibility,vulkan -410 all
core,compatibility,vulkan 420- all;es,vulkan-es - all
core,compatibility,vulkan -410 all
core,compatibility 430- all;es 310- all
core,compatibility 420-420 all
core,compatibility - all
core,compatibility,vulkan 420- all;es 300- all;vulkan-es - all
core,vulkan 150-410 all;compatibility -410 all
core,compatibility,vulkan 400- all;es 300- all;vulkan-es - all
core,compatibility,vulkan - rint
core -410 all;compatibility - all
core,compatibility - frag
core 130-410 all;compatibility - all
core -120 all
es - all
vulkan 450- all
core,compatibility,vulkan 450- frag,comp
core,compatibility,vulkan 450- frag,comp,task,mesh
core,compatibility,vulkan 400- all
core,compatibility,es,vulkan,vulkan-es - comp,task,mesh
es 300- all
vulkan - all
vulkan,vulkan-es - all
core 130- frag,comp;compatibility,vulkan - frag,comp
core 130- frag,comp;compatibility,vulkan,vulkan-es - frag,comp;es 300- frag,comp
core 130- frag,comp;compatibility,vulkan,vulkan-es - frag,comp;es 310- frag,comp
core -410 all;compatibility - all;es -100 all
core,compatibility - frag;es -100 frag
es -100 all
core 130-410 all;compatibility - all;es -100 vert
es - frag
es,vulkan-es 320- frag
core,compatibility,vulkan 450- all;es,vulkan-es 320- vert,tesc,tese,geom,comp,task,mesh
core 130- all;compatibility,vulkan,vulkan-es - all;es 320- all
es 300-310 all
core,compatibility,vulkan 400- frag,comp,task,mesh
vulkan 430- all
core,vulkan 150- frag,comp,task,mesh;compatibility - frag,comp,task,mesh
core,compatibility,es,vulkan,vulkan-es - mesh
core -140 vert;compatibility 400- vert,tese,geom;compatibility -330 vert
core -140 all;compatibility - all
core,compatibility,vulkan 450- frag;es,vulkan-es 320- frag
core,compatibility,vulkan 460- vert
core,compatibility,vulkan 440- vert
es,vulkan-es 320- tesc
es,vulkan-es - tesc
core 130- vert,tese,geom;compatibility,vulkan - vert,tese,geom
core 130- frag;compatibility,vulkan - frag
core -140 vert;compatibility 400- vert,tese,geom;compatibility -330 vert,geom
core,compatibility,vulkan - rahit,rchit
core -140 all;compatibility - vert,frag
core,compatibility,vulkan 450- vert,tese,geom
core,compatibility,vulkan - rint,rahit,rchit,rmiss
core,compatibility,es - all
core 140- vert,frag,tesc,tese,geom,comp,task,mesh,rgen,rint,rahit,rchit,rmiss;compatibility,vulkan - vert,frag,tesc,tese,geom,comp,task,mesh,rgen,rint,rahit,rchit,rmiss;es 310- vert,frag,tesc,tese,geom,comp;vulkan-es - vert,frag,tesc,tese,geom,comp
core,compatibility,vulkan 460- vert,task,mesh
core,compatibility,vulkan 440- vert,task,mesh
core -140 frag;compatibility - frag
core,vulkan -410 frag;compatibility - frag;es -100 frag
core,compatibility,vulkan,vulkan-es - frag;es 300- frag
es,vulkan-es - frag
core,compatibility,vulkan 430- frag
core,compatibility,vulkan 450- frag;es 310- frag;vulkan-es - frag
core 140- frag;compatibility,vulkan - frag
core,compatibility,vulkan - rint,rahit,rchit
core 140- vert;compatibility - vert;es 300- vert
core -130 vert;es -100 vert
vulkan,vulkan-es - vert
core,compatibility,vulkan 400- tesc,geom;core,compatibility,vulkan -330 tesc;es,vulkan-es - tesc,geom
core,compatibility,vulkan - rgen,rint,rahit,rchit,rmiss,rcall
core,compatibility,vulkan 410- vert,tesc,tese
core,compatibility,vulkan 430- frag;es,vulkan-es 320- frag
core,compatibility,vulkan - all
es,vulkan-es - vert,tesc,tese,geom,comp,task,mesh
es 300- all;vulkan-es - all
core,compatibility,vulkan 410- all;es,vulkan-es - all
core,compatibility,vulkan 430-430 all
core,vulkan -410 all;compatibility - all
core,compatibility,vulkan 410- all;es -100 all
core,compatibility,vulkan 410- all
core,vulkan 150-400 all;compatibility -400 all
core,compatibility,es,vulkan,vulkan-es - task,mesh
core,compatibility 400- frag;es 320- frag
core 130-330 frag;compatibility -330 frag
es 310-310 frag
core,compatibility,vulkan 430- comp;es,vulkan-es - comp,task,mesh
core,compatibility,es,vulkan,vulkan-es - tesc,tese
core 120- frag;compatibility,es,vulkan,vulkan-es - frag
core,compatibility,es,vulkan,vulkan-es - vert,tese,geom
core,vulkan 150- frag,tesc,tese;compatibility - frag,tesc,tese;es,vulkan-es 320- frag,tesc,tese;es,vulkan-es -310 tesc,tese
core,compatibility,vulkan 450- vert,geom;es 310- vert,geom;vulkan-es - vert,geom
core 130-330 frag;compatibility,vulkan -330 frag
core,compatibility 420- all;es 310- all;vulkan-es - vert,tesc,tese,geom,comp,task,mesh
vulkan 420- all;vulkan-es - frag
core,compatibility,vulkan 450- tesc,tese;es,vulkan-es - tesc,tese
core,compatibility,vulkan 450- vert,frag,geom,comp,task,mesh,rgen,rint,rahit,rchit,rmiss,rcall;es 310- vert,frag,geom,comp,task,mesh;vulkan-es - vert,frag,geom,comp,task,mesh
core,compatibility,vulkan 450- tesc,tese,geom
core,compatibility,vulkan 450- vert,frag,comp,task,mesh,rgen,rint,rahit,rchit,rmiss,rcall
core,compatibility 450- tesc,tese,geom
core,compatibility 450- vert,frag,comp,task,mesh,rgen,rint,rahit,rchit,rmiss,rcall
vulkan 450- tesc,tese,geom
vulkan 450- vert,frag,comp,task,mesh,rgen,rint,rahit,rchit,rmiss,rcall
core,compatibility,es,vulkan,vulkan-es - task
core,compatibility,es,vulkan,vulkan-es - tese
core,compatibility,es,vulkan,vulkan-es - tesc
core,compatibility,vulkan 460- frag,comp;es 310- frag,comp;vulkan-es - frag,comp
core 130- vert;compatibility - vert;es 300- vert
core,compatibility,vulkan 330- vert,frag;es 300- vert,frag;vulkan-es - vert,frag
core 140- vert,frag,tesc,tese,geom,mesh;compatibility,vulkan - vert,frag,tesc,tese,geom,mesh;es 310- vert,frag,tesc,tese,geom;vulkan-es - vert,frag,tesc,tese,geom
core,compatibility,vulkan 410- geom
core,compatibility,vulkan -400 geom
core,compatibility,vulkan 430- vert,tese,geom
core,compatibility,es,vulkan,vulkan-es - tesc,tese,geom
core,compatibility,vulkan - tesc,tese,geom
core,compatibility,vulkan 450- tesc,tese,geom;es,vulkan-es - tesc,tese
compatibility - tesc,tese,geom
core,compatibility,vulkan - tesc
core,compatibility,vulkan 430- tesc
core,compatibility,vulkan 450- tesc
compatibility - tesc
core,compatibility,vulkan,vulkan-es - all;es 310- all
core,compatibility,vulkan,vulkan-es - all;es 300- all
)table"

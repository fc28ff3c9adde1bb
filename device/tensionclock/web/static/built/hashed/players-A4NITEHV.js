/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var ee=class extends Error{constructor(t,n,o){super(o),this.status=t,this.code=n}},ut=e=>e instanceof Blob||typeof e=="string";function Yn(e,t){return e===void 0?{}:ut(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function Oe(e,t,n,o=ut(n)?12e4:8e3,r={}){let s,a;try{let p=AbortSignal.timeout(o);s=await fetch(t,{method:e,cache:"no-store",signal:p,...Yn(n,r)});let _=await s.text();a=s.headers.get("Content-Type")?.includes("json")?JSON.parse(_):null}catch{throw new ee(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return a;let{code:c="failed",message:m=`The box answered ${s.status}.`,plain:u}=a?.error??{};throw new ee(s.status,c,u??m)}var te=e=>Oe("GET",e);var Ce=(e,t)=>Oe("POST",e,t),pt=e=>Oe("DELETE",e);function mt(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Zn=JSON.parse(document.getElementById("preloaded").textContent),Ne=e=>Zn[e]??null,_t=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),Jn=_t(document);async function dt(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&_t(new DOMParser().parseFromString(e,"text/html"))!==Jn&&location.reload()}var ht=function(e,t,n,o){var r;t[0]=0;for(var s=1;s<t.length;s++){var a=t[s++],c=t[s]?(t[0]|=a?1:2,n[t[s++]]):t[++s];a===3?o[0]=c:a===4?o[1]=Object.assign(o[1]||{},c):a===5?(o[1]=o[1]||{})[t[++s]]=c:a===6?o[1][t[++s]]+=c+"":a?(r=e.apply(c,ht(e,c,n,["",null])),o.push(r),c[0]?t[0]|=2:(t[s-2]=0,t[s]=r)):o.push(c)}return o},ft=new Map;function $t(e){var t=ft.get(this);return t||(t=new Map,ft.set(this,t)),(t=ht(this,t.get(e)||(t.set(e,t=(function(n){for(var o,r,s=1,a="",c="",m=[0],u=function(l){s===1&&(l||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?m.push(0,l,a):s===3&&(l||a)?(m.push(3,l,a),s=2):s===2&&a==="..."&&l?m.push(4,l,0):s===2&&a&&!l?m.push(5,0,!0,a):s>=5&&((a||!l&&s===5)&&(m.push(s,0,a,r),s=6),l&&(m.push(s,l,0,r),s=6)),a=""},p=0;p<n.length;p++){p&&(s===1&&u(),u(p));for(var _=0;_<n[p].length;_++)o=n[p][_],s===1?o==="<"?(u(),m=[m],s=3):a+=o:s===4?a==="--"&&o===">"?(s=1,a=""):a=o+a[0]:c?o===c?c="":a+=o:o==='"'||o==="'"?c=o:o===">"?(u(),s=1):s&&(o==="="?(s=5,r=a,a=""):o==="/"&&(s<5||n[p][_+1]===">")?(u(),s===3&&(m=m[0]),s=m,(m=m[0]).push(2,0,s),s=0):o===" "||o==="	"||o===`
`||o==="\r"?(u(),s=2):a+=o),s===3&&a==="!--"&&(s=4,m=m[0])}return u(),m})(e)),t),arguments,[])).length>1?t:t[0]}var ce,x,bt,Xn,P,gt,kt,wt,Pe,oe,W,Tt,Ie,Le,Re,zn,ae={},le=[],Kn=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,ue=Array.isArray;function C(e,t){for(var n in t)e[n]=t[n];return e}function De(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Ue(e,t,n){var o,r,s,a={};for(s in t)s=="key"?o=t[s]:s=="ref"?r=t[s]:a[s]=t[s];if(arguments.length>2&&(a.children=arguments.length>3?ce.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)a[s]===void 0&&(a[s]=e.defaultProps[s]);return se(e,a,o,r,null)}function se(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:r??++bt,__i:-1,__u:0};return r==null&&x.vnode!=null&&x.vnode(s),s}function pe(e){return e.children}function re(e,t){this.props=e,this.context=t}function D(e,t){if(t==null)return e.__?D(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?D(e):null}function Qn(e){if(e.__P&&e.__d){var t=e.__v,n=t.__e,o=[],r=[],s=C({},t);s.__v=t.__v+1,x.vnode&&x.vnode(s),Be(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[n]:null,o,n??D(t),!!(32&t.__u),r),s.__v=t.__v,s.__.__k[s.__i]=s,Ot(o,s,r),t.__e=t.__=null,s.__e!=n&&St(s)}}function St(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),St(e)}function yt(e){(!e.__d&&(e.__d=!0)&&P.push(e)&&!ie.__r++||gt!=x.debounceRendering)&&((gt=x.debounceRendering)||kt)(ie)}function ie(){try{for(var e,t=1;P.length;)P.length>t&&P.sort(wt),e=P.shift(),t=P.length,Qn(e)}finally{P.length=ie.__r=0}}function Et(e,t,n,o,r,s,a,c,m,u,p){var _,l,d,h,f,y,v=o&&o.__k||le,g=t.length;for(m=eo(n,t,v,m,g),_=0;_<g;_++)(d=n.__k[_])!=null&&(l=d.__i!=-1&&v[d.__i]||ae,d.__i=_,y=Be(e,d,l,r,s,a,c,m,u,p),h=d.__e,d.ref&&l.ref!=d.ref&&(l.ref&&Fe(l.ref,null,d),p.push(d.ref,d.__c||h,d)),f==null&&h!=null&&(f=h),4&d.__u?(m=At(d,m,e),l.__e&&(l.__e=null)):typeof d.type=="function"&&y!==void 0?m=y:h&&(m=h.nextSibling),d.__u&=-7);return n.__e=f,m}function eo(e,t,n,o,r){var s,a,c,m,u,p=n.length,_=p,l=0;for(e.__k=new Array(r),s=0;s<r;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=e.__k[s]=se(null,a,null,null,null):ue(a)?a=e.__k[s]=se(pe,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[s]=se(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):e.__k[s]=a,m=s+l,a.__=e,a.__b=e.__b+1,c=null,(u=a.__i=to(a,n,m,_))!=-1&&(_--,(c=n[u])&&(c.__u|=2)),c==null||c.__v==null?(u==-1&&(r>p?l--:r<p&&l++),typeof a.type!="function"&&(a.__u|=4)):u!=m&&(u==m-1?l--:u==m+1?l++:(u>m?l--:l++,a.__u|=4))):e.__k[s]=null;if(_)for(s=0;s<p;s++)(c=n[s])!=null&&(2&c.__u)==0&&(c.__e==o&&(o=D(c)),Nt(c,c));return o}function At(e,t,n){var o,r;if(typeof e.type=="function"){for(o=e.__k,r=0;o&&r<o.length;r++)o[r]&&(o[r].__=e,t=At(o[r],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=D(e)),t=n.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function to(e,t,n,o){var r,s,a,c=e.key,m=e.type,u=t[n],p=u!=null&&(2&u.__u)==0;if(u===null&&c==null||p&&c==u.key&&m==u.type)return n;if(o>(p?1:0)){for(r=n-1,s=n+1;r>=0||s<t.length;)if((u=t[a=r>=0?r--:s++])!=null&&(2&u.__u)==0&&c==u.key&&m==u.type)return a}return-1}function xt(e,t,n){t[0]=="-"?e.setProperty(t,n??""):e[t]=n==null?"":typeof n!="number"||Kn.test(t)?n:n+"px"}function ne(e,t,n,o,r){var s,a;e:if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||xt(e.style,t,"");if(n)for(t in n)o&&n[t]==o[t]||xt(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(Tt,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusIn"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=n,n?o?n[W]=o[W]:(n[W]=Ie,e.addEventListener(t,s?Re:Le,s)):e.removeEventListener(t,s?Re:Le,s);else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n))}}function vt(e){return function(t){if(this.l){var n=this.l[t.type+e];if(t[oe]==null)t[oe]=Ie++;else if(t[oe]<n[W])return;return n(x.event?x.event(t):t)}}}function Be(e,t,n,o,r,s,a,c,m,u){var p,_,l,d,h,f,y,v,g,E,$,S,I,ct,Q,Me,M=t.type;if(t.constructor!==void 0)return null;128&n.__u&&(m=!!(32&n.__u),s=[c=t.__e=n.__e]),(p=x.__b)&&p(t);e:if(typeof M=="function"){_=a.length;try{if(g=t.props,E=M.prototype&&M.prototype.render,$=(p=M.contextType)&&o[p.__c],S=p?$?$.props.value:p.__:o,n.__c?v=(l=t.__c=n.__c).__=l.__E:(E?t.__c=l=new M(g,S):(t.__c=l=new re(g,S),l.constructor=M,l.render=oo),$&&$.sub(l),l.state||(l.state={}),l.__n=o,d=l.__d=!0,l.__h=[],l._sb=[]),E&&l.__s==null&&(l.__s=l.state),E&&M.getDerivedStateFromProps!=null&&(l.__s==l.state&&(l.__s=C({},l.__s)),C(l.__s,M.getDerivedStateFromProps(g,l.__s))),h=l.props,f=l.state,l.__v=t,d)E&&M.getDerivedStateFromProps==null&&l.componentWillMount!=null&&l.componentWillMount(),E&&l.componentDidMount!=null&&l.__h.push(l.componentDidMount);else{if(E&&M.getDerivedStateFromProps==null&&g!==h&&l.componentWillReceiveProps!=null&&l.componentWillReceiveProps(g,S),t.__v==n.__v||!l.__e&&l.shouldComponentUpdate!=null&&l.shouldComponentUpdate(g,l.__s,S)===!1){t.__v!=n.__v&&(l.props=g,l.state=l.__s,l.__d=!1),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(F){F&&(F.__=t)}),le.push.apply(l.__h,l._sb),l._sb=[],l.__h.length&&a.push(l),c=D(n);break e}l.componentWillUpdate!=null&&l.componentWillUpdate(g,l.__s,S),E&&l.componentDidUpdate!=null&&l.__h.push(function(){l.componentDidUpdate(h,f,y)})}if(l.context=S,l.props=g,l.__P=e,l.__e=!1,I=x.__r,ct=0,E)l.state=l.__s,l.__d=!1,I&&I(t),p=l.render(l.props,l.state,l.context),le.push.apply(l.__h,l._sb),l._sb=[];else do l.__d=!1,I&&I(t),p=l.render(l.props,l.state,l.context),l.state=l.__s;while(l.__d&&++ct<25);l.state=l.__s,l.getChildContext!=null&&(o=C(C({},o),l.getChildContext())),E&&!d&&l.getSnapshotBeforeUpdate!=null&&(y=l.getSnapshotBeforeUpdate(h,f)),Q=p!=null&&p.type===pe&&p.key==null?Ct(p.props.children):p,c=Et(e,ue(Q)?Q:[Q],t,n,o,r,s,a,c,m,u),l.base=t.__e,t.__u&=-161,l.__h.length&&a.push(l),v&&(l.__E=l.__=null)}catch(F){if(a.length=_,t.__v=null,m||s!=null){if(F.then){for(t.__u|=m?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;s!=null&&(s[s.indexOf(c)]=null),t.__e=c}else if(s!=null)for(Me=s.length;Me--;)De(s[Me])}else t.__e=n.__e;t.__k==null&&(t.__k=n.__k||[]),F.then||Mt(t),x.__e(F,t,n)}}else s==null&&t.__v==n.__v?(t.__k=n.__k,t.__e=n.__e):c=t.__e=no(n.__e,t,n,o,r,s,a,m,u);return(p=x.diffed)&&p(t),128&t.__u?void 0:c}function Mt(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Mt))}function Ot(e,t,n){for(var o=0;o<n.length;o++)Fe(n[o],n[++o],n[++o]);x.__c&&x.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){x.__e(s,r.__v)}})}function Ct(e){return typeof e!="object"||e==null||e.__b>0?e:ue(e)?e.map(Ct):e.constructor!==void 0?null:C({},e)}function no(e,t,n,o,r,s,a,c,m){var u,p,_,l,d,h,f,y=n.props||ae,v=t.props,g=t.type;if(g=="svg"?r="http://www.w3.org/2000/svg":g=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if((d=s[u])&&"setAttribute"in d==!!g&&(g?d.localName==g:d.nodeType==3)){e=d,s[u]=null;break}}if(e==null){if(g==null)return document.createTextNode(v);e=document.createElementNS(r,g,v.is&&v),c&&(x.__m&&x.__m(t,s),c=!1),s=null}if(g==null)y===v||c&&e.data==v||(e.data=v);else{if(s=g=="textarea"&&v.defaultValue!=null?null:s&&ce.call(e.childNodes),!c&&s!=null)for(y={},u=0;u<e.attributes.length;u++)y[(d=e.attributes[u]).name]=d.value;for(u in y)d=y[u],u=="dangerouslySetInnerHTML"?_=d:u=="children"||u in v||u=="value"&&"defaultValue"in v||u=="checked"&&"defaultChecked"in v||ne(e,u,null,d,r);for(u in v)d=v[u],u=="children"?l=d:u=="dangerouslySetInnerHTML"?p=d:u=="value"?h=d:u=="checked"?f=d:c&&typeof d!="function"||y[u]===d||ne(e,u,d,y[u],r);if(p)c||_&&(p.__html==_.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[];else if(_&&(e.innerHTML=""),Et(t.type=="template"?e.content:e,ue(l)?l:[l],t,n,o,g=="foreignObject"?"http://www.w3.org/1999/xhtml":r,s,a,s?s[0]:n.__k&&D(n,0),c,m),s!=null)for(u=s.length;u--;)De(s[u]);c&&g!="textarea"||(u="value",g=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[u]||g=="progress"&&!h||g=="option"&&h!=y[u])&&ne(e,u,h,y[u],r),u="checked",f!=null&&f!=e[u]&&ne(e,u,f,y[u],r))}return e}function Fe(e,t,n){try{if(typeof e=="function"){var o=typeof e.__u=="function";o&&e.__u(),o&&t==null||(e.__u=e(t))}else e.current=t}catch(r){x.__e(r,n)}}function Nt(e,t,n){var o,r;if(x.unmount&&x.unmount(e),(o=e.ref)&&(o.current&&o.current!=e.__e||Fe(o,null,t)),(o=e.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(s){x.__e(s,t)}o.base=o.__P=o.__n=null}if(o=e.__k)for(r=0;r<o.length;r++)o[r]&&Nt(o[r],t,n||typeof e.type!="function");n||De(e.__e),e.__c=e.__=e.__e=void 0}function oo(e,t,n){return this.constructor(e,n)}function Pt(e,t,n){var o,r,s,a;t==document&&(t=document.documentElement),x.__&&x.__(e,t),r=(o=typeof n=="function")?null:n&&n.__k||t.__k,s=[],a=[],Be(t,e=(!o&&n||t).__k=Ue(pe,null,[e]),r||ae,ae,t.namespaceURI,!o&&n?[n]:r?null:t.firstChild?ce.call(t.childNodes):null,s,!o&&n?n:r?r.__e:t.firstChild,o,a),Ot(s,e,a),e.props.children=null}ce=le.slice,x={__e:function(e,t,n,o){for(var r,s,a;t=t.__;)if((r=t.__c)&&!r.__)try{if((s=r.constructor)&&s.getDerivedStateFromError!=null&&(r.setState(s.getDerivedStateFromError(e)),a=r.__d),r.componentDidCatch!=null&&(r.componentDidCatch(e,o||{}),a=r.__d),a)return r.__E=r}catch(c){e=c}throw e}},bt=0,Xn=function(e){return e!=null&&e.constructor===void 0},re.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=C({},this.state),typeof e=="function"&&(e=e(C({},n),this.props)),e&&C(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),yt(this))},re.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),yt(this))},re.prototype.render=pe,P=[],kt=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,wt=function(e,t){return e.__v.__b-t.__v.__b},ie.__r=0,Pe=Math.random().toString(8),oe="__d"+Pe,W="__a"+Pe,Tt=/(PointerCapture)$|Capture$/i,Ie=0,Le=vt(!1),Re=vt(!0),zn=0;var U,k,He,Lt,_e=0,jt=[],T=x,Rt=T.__b,It=T.__r,Dt=T.diffed,Ut=T.__c,Bt=T.unmount,Ft=T.__;function V(e,t){T.__h&&T.__h(k,e,_e||t),_e=0;var n=k.__H||(k.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function w(e){return _e=1,so(Vt,e)}function so(e,t,n){var o=V(U++,2);if(o.t=e,!o.__c&&(o.__=[n?n(t):Vt(void 0,t),function(c){var m=o.__N?o.__N[0]:o.__[0],u=o.t(m,c);m!==u&&(o.__N=[u,o.__[1]],o.__c.setState({}))}],o.__c=k,!k.__f)){var r=function(c,m,u){if(!o.__c.__H)return!0;var p=!1,_=o.__c.props!==c;if(o.__c.__H.__.some(function(d){if(d.__N){p=!0;var h=d.__[0];d.__=d.__N,d.__N=void 0,h!==d.__[0]&&(_=!0)}}),s){var l=s.call(this,c,m,u);return p?l||_:l}return!p||_};k.__f=!0;var s=k.shouldComponentUpdate,a=k.componentWillUpdate;k.componentWillUpdate=function(c,m,u){if(this.__e){var p=s;s=void 0,r(c,m,u),s=p}a&&a.call(this,c,m,u)},k.shouldComponentUpdate=r}return o.__N||o.__}function A(e,t){var n=V(U++,3);!T.__s&&We(n.__H,t)&&(n.__=e,n.u=t,k.__H.__h.push(n))}function Gt(e,t){var n=V(U++,4);!T.__s&&We(n.__H,t)&&(n.__=e,n.u=t,k.__h.push(n))}function de(e){return _e=5,Ge(function(){return{current:e}},[])}function Ge(e,t){var n=V(U++,7);return We(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function Wt(){var e=V(U++,11);if(!e.__){for(var t=k.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__="P"+n[0]+"-"+n[1]++}return e.__}function ro(){for(var e;e=jt.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(me),t.__h.some(je),t.__h=[]}catch(n){t.__h=[],T.__e(n,e.__v)}}}T.__b=function(e){k=null,Rt&&Rt(e)},T.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Ft&&Ft(e,t)},T.__r=function(e){It&&It(e),U=0;var t=(k=e.__c).__H;t&&(He===k?(t.__h=[],k.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(t.__h.some(me),t.__h.some(je),t.__h=[],U=0)),He=k},T.diffed=function(e){Dt&&Dt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(jt.push(t)!==1&&Lt===T.requestAnimationFrame||((Lt=T.requestAnimationFrame)||ao)(ro)),t.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),He=k=null},T.__c=function(e,t){t.some(function(n){try{n.__h.some(me),n.__h=n.__h.filter(function(o){return!o.__||je(o)})}catch(o){t.some(function(r){r.__h&&(r.__h=[])}),t=[],T.__e(o,n.__v)}}),Ut&&Ut(e,t)},T.unmount=function(e){Bt&&Bt(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(o){try{me(o)}catch(r){t=r}}),n.__H=void 0,t&&T.__e(t,n.__v))};var Ht=typeof requestAnimationFrame=="function";function ao(e){var t,n=function(){clearTimeout(o),Ht&&cancelAnimationFrame(t),setTimeout(e)},o=setTimeout(n,35);Ht&&(t=requestAnimationFrame(n))}function me(e){var t=k,n=e.__c;typeof n=="function"&&(e.__c=void 0,n()),k=t}function je(e){var t=k;e.__c=e.__(),k=t}function We(e,t){return!e||e.length!==t.length||t.some(function(n,o){return n!==e[o]})}function Vt(e,t){return typeof t=="function"?t(e):t}var i=$t.bind(Ue);var qt=250,lo=3e3,Yt=1500,io=8e3,co=2e4;function fe(e,{onMessage:t,onStatus:n=()=>{},probe:o}){let r=null,s=[],a=qt,c=0,m=(f,y)=>s.push(setTimeout(y,f));function u(){s.forEach(clearTimeout),s=[]}function p(){c+=1,u(),r&&(r.onopen=r.onmessage=r.onclose=null,r.close(),r=null)}function _(){p(),r=new WebSocket(location.origin.replace(/^http/,"ws")+e),m(Yt,()=>c>1&&n("offline")),m(io,l),r.onopen=()=>{u(),s.push(setInterval(()=>r.send(new Uint8Array(1)),co)),a=qt,n("live"),c>1&&dt()},r.onmessage=f=>t(JSON.parse(f.data)),r.onclose=l}async function l(){p();let f=c;m(Yt,()=>n("offline"));let y=o&&await te(o).then(()=>!1,v=>v.status===401);f===c&&(u(),n(y?"unpaired":"offline"),!y&&(m(a,_),a=Math.min(a*2,lo)))}let d=new AbortController,h=(f,y)=>addEventListener(f,y,{signal:d.signal});return h("visibilitychange",()=>document.hidden||_()),h("pageshow",f=>f.persisted&&_()),h("online",_),h("offline",_),h("focus",()=>r||_()),_(),{send(f){return r?.readyState!==WebSocket.OPEN?!1:(r.send(JSON.stringify(f)),!0)},reopen:_,close(){d.abort(),p()}}}var Zt=(e,t,n=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:n}`,L=(e,t,n=`${t}s`)=>e?Zt(e,t,n):`No ${n}`,O=e=>L(e,"die","dice"),Ve=e=>Zt(e,"bonus die","bonus dice");var uo={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},q=e=>`${Math.round(e*100)}%`,Jt=e=>e==="success"||e==="critical",R=e=>e.mode==="overflow"?e.overflow:null,Xt=(e,t)=>e.players.find(({player:n})=>n===t),he=(e,{player:t,move:n})=>`${Xt(e,t).name} ${uo[n]}`;function Y({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function zt(e){let{consequences:t,resistible:n,reclaimer:o,last:r}=e;return o?`An extra benefit, and ${Xt(e,o).name} may try for a stone.`:!t||r.move==="reclaim"?"":`${L(t,"consequence")}.${n?" Another player may resist one with a stone.":""}`}function Kt({bet:e,afloat:t,sunk:n}){let o=t>=e?", won":n?", lost":"";return`Bet ${e}${o} \xB7 ${n?`sank after ${t}`:`${t} afloat`}`}function $e(e){return e?`Overflow. ${`The water is ${q(e.water)} of the way to the rim, and the Boat ${q(e.boat)} of the way to sinking.`} ${Y(e)}`.trim():"Overflow. No game yet."}var po=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),ge=e=>e.mode==="overflow"?$e(e.overflow):po([e.label,e.detail,O(e.dice),e.paused&&"Paused"]),Qt=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label;var mo=(e,t)=>e?.campaign===t.campaign&&t.news.beat===e?.news.beat+1;function en(e){let[t,n]=w({view:Ne("/api/live"),fresh:!1}),[o,r]=w("connecting");return A(()=>{let s=null;return fe("/api/live",{onMessage(a){let c=mo(s,a);s=a,c&&a.cues.forEach(({cue:m,after_ms:u})=>setTimeout(()=>e.play(m),u)),n({view:a,fresh:c})},onStatus(a){s=null,a==="live"&&!e.muted&&e.loadAll(),r(a)}}).close},[]),{...t,status:o}}var tn=e=>e.news.items.filter(t=>t.kind==="reveal");var nn=e=>e.news.items.filter(t=>t.kind!=="reveal"&&!Qt(t,e)).map(t=>t.text);var sn="button, a, summary, label, input, select, textarea",_o="select, textarea, input:not([type=checkbox], [type=file])",on=({x:e,y:t})=>document.elementsFromPoint(e,t).find(n=>n.matches(sn));function rn(){let e=Object.assign(document.createElement("div"),{className:"tap-shield"}),t,n,o;function r(){clearTimeout(n),n=setTimeout(()=>e.remove(),350)}function s(){Object.assign(e.style,{left:`${t.x}px`,top:`${t.y}px`}),(document.querySelector("dialog[open]")??document.body).append(e),r()}function a({target:p,detail:_,clientX:l,clientY:d}){let h=_===0,f=p===e?c({x:l,y:d}):p.closest(sn);h||!f||f.matches(_o)||(t={x:l,y:d,control:f,under:f,words:f.textContent},clearTimeout(o),o=setTimeout(()=>t=null,3e3),s(),p===e&&f.click())}let c=p=>t?.control.matches("[data-repeats]")&&on(p)===t.control&&t.control;function m(){if(!t)return;let p=on(t),_=p?.textContent;p===t.under&&_===t.words||(Object.assign(t,{under:p,words:_}),(p||e.isConnected)&&s())}addEventListener("click",a,{capture:!0}),addEventListener("pointerdown",({target:p})=>p===e||(t=null),{capture:!0}),e.addEventListener("pointerdown",()=>clearTimeout(n)),e.addEventListener("mousedown",p=>p.preventDefault());for(let p of["pointerup","pointercancel"])addEventListener(p,r);let u={subtree:!0,childList:!0,characterData:!0,attributeFilter:["open","hidden"]};new MutationObserver(m).observe(document.body,u)}var an=["drop","rattle","clear","bell","hit","reveal","refusal","splash","stone","failure","ending_sank","ending_overflowed","ending_both","gain","pay","mark","complete","fortune","spend","offer"];var ln={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},cn=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],un=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],pn={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},qe=[178,196,200],mn=[[58,64,66],[27,30,32]];var _n=6;var dn={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},fn={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."};var Z=80,hn={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var J=-24,X=34,ye=21,Ye=`M-60 ${J}C-60 16-42 ${X}-20 ${X}H20C42 ${X} 60 16 60 ${J}`,fo=`M-27 0C-27 14-18 ${ye}-9 ${ye}H9C18 ${ye} 27 14 27 0`,ho=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,$o=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],gn={water:0,boat:0,boat_stones:0,tests:0};function $n({name:e,share:t,side:n}){let o=`M${n*11} 84.3A85 85 0 0 ${n<0?1:0} ${n*11} -84.3`;return i`<g class="gauge ${e}">
    <path class="gauge-track" d=${o} />
    <path class="gauge-level" d=${o} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}function Ze(e){let{water:t,boat:n,sank:o,overflowed:r,brimming:s}=e??gn;return[{name:"of-water",x:-22,words:s&&!r?"Brimming":"Water",value:r?"Over":q(t)},{name:"of-boat",x:22,words:"Boat",value:o?"Sunk":q(n)}]}var go=({name:e,words:t,value:n,x:o})=>i`<g class=${e}>
  <text class="bowls-value" x=${o} y="53">${n}</text>
  <text class="bowls-name" x=${o} y="62">${t}</text>
</g>`;function yn({game:e}){let{water:t,boat:n,boat_stones:o,sank:r,overflowed:s,variant:a}=e??gn,c=Wt(),m=4+(J-4)*t,u=r?X-ye-3:m-15*(1-n),p=a&&!r?Math.max(...e.players.map(l=>l.sunk?0:l.afloat)):o,_=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return i`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${$e(e)}>
    <clipPath id=${c}><path d="${Ye}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${$n} name="of-water" share=${t} side=${-1} />
    <${$n} name="of-boat" share=${n} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${_}</text>
    <path class="bowls-glass" d=${Ye} />
    <g clip-path="url(#${c})">
      <path class="bowls-water bowls-moving" d=${ho} style=${{transform:`translateY(${m}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${r?-9:0}deg)`}}>
      <path class="bowls-boat ${r?"swamped":""}" d=${fo} />
      ${$o.slice(0,p).map(([l,d],h)=>i`<ellipse class="bowls-stone tone-${h%3}" cx=${l} cy=${d} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${Ye}h3M-60 ${J}h-3M-19 ${X+2.5}h38" />
    ${s&&[1,-1].map(l=>i`
      <path class="bowls-spill" transform="scale(${l} 1)" d="M54 ${J-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    ${Ze(e).map(go)}
  </svg>`}var xn=({player:e})=>i`<span class="holdings">
  <span class="pebbles">${L(e.stones,"stone")}</span>
  ${e.broken&&i` <b>Broken</b>`}
  ${e.glass_empty&&i` <b>Glass empty</b>`}
  ${e.bet!==null&&i` <span>${Kt(e)}</span>`}
</span>`;function vn({game:e}){let{outcome:t}=e.last,n=zt(e);return i`<div class="result">
    <p>${he(e,e.last)}: <b class=${Jt(t)?"passed":"error"}>${dn[t]}</b></p>
    ${n&&i`<p class="muted">${n}</p>`}
  </div>`}var bn=({game:e})=>i`<div class="ending">
  <p class="ending-words">${fn[e.ending]}</p>
  <p>${Y(e)} ${L(e.tests,"Test")} in all.</p>
</div>`;var yo=[40,150,255],kn=[...Array(_n).keys()],wn=({mode:e,scale:t,dice:n})=>t==="daily"?cn[n]:pn[t??e]??un[n],xo=(e,t,n)=>e.map((o,r)=>Math.trunc(o+(t[r]-o)*n)),z=e=>`rgb(${e.join(" ")})`,xe=e=>e.paused?qe:e.mode==="overflow"?yo:wn(e)[0];function Tn(e){let{dice:t}=e;if(e.paused)return kn.map(s=>s<t?qe:mn[s%2]);let[n,o,r]=wn(e);return kn.map(s=>s<t?xo(n,o,s/Math.max(t-1,2)):r)}var En="600 100px Cinzel, Georgia, serif",Sn=document.createElement("canvas").getContext("2d"),Xe=1.1,An=document.fonts.load(En).catch(()=>{});function Je(e){return Sn.font=En,Sn.measureText(e).width/100}function vo(e,t){let n=[];for(let o of e)n.length&&Je((n.at(-1)+o).trim())<=t?n[n.length-1]+=o:n.push(o);return n.map(o=>o.trim())}function Mn(e,t,n,o){let r=e.split(new RegExp("(?<=[ -])"));for(let s=o;;s*=.95){let a=t/s,c=p=>s<o/2.5&&Je(p)>a?[...p]:[p],m=vo(r.flatMap(c),a);if(m.length*s*Xe<=n&&m.every(p=>Je(p)<=a)||s<2)return{size:s,lines:m}}}var ve=90,be=71,bo=2.6;function ke(e,t,n){let o=t*Math.PI/3+n*bo/e;return`${(e*Math.sin(o)).toFixed(2)} ${(-e*Math.cos(o)).toFixed(2)}`}var ko=[0,1,2,3,4,5].map(e=>`M${ke(ve,e,1)}A${ve} ${ve} 0 0 1 ${ke(ve,e+1,-1)}L${ke(be,e+1,-1)}A${be} ${be} 0 0 0 ${ke(be,e,1)}Z`);function On({text:e,name:t,y:n,width:o,height:r,largest:s}){let[a,c]=w(!1);A(()=>{An.then(()=>c(!0))},[]);let{size:m,lines:u}=Ge(()=>Mn(e,o,r,s),[e,a]),p=_=>n+m*(.35+Xe*(_-(u.length-1)/2));return i`
    <text class=${t} font-size=${m.toFixed(2)}>
      ${u.map((_,l)=>i`<tspan x="0" y=${p(l).toFixed(2)}>${l?" ":""}${_}</tspan>`)}
    </text>
  `}function wo({spent:e}){let t=-43+e*2.6;return i`
    <g class="clock-torch">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      <g transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
        <path fill="#ff8324" d="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z" />
        <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
      </g>
    </g>
  `}function To({view:e}){if(e.paused)return i`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return i`<${wo} spent=${e.dice} />`;if(e.scale!=="daily")return i`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return i`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return i`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(n=>i`<path class="clock-line" d="M0-9v-3" transform="rotate(${n})" />`)}
    </g>
  `}function Cn({view:e}){return i`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${ge(e)}
      style=${{"--tint":z(xe(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${Tn(e).map((t,n)=>i`
        <path class="clock-segment ${n<e.dice?"lit":""}" d=${ko[n]} style=${{color:z(t)}} />
      `)}
      <${To} view=${e} />
      <${On} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${On} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":O(e.dice)}</text>
    </svg>
  `}var So=({face:e})=>i`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${ln[e]?.map(([t,n])=>i`
      <circle cx=${18+9*t} cy=${18+9*n} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function we({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${O(e.count)}, faces not shown`;return i`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(n=>i`<${So} face=${n} />`)}
    </span>
  `}function Eo(e){return e.mode!=="overflow"?[e.detail,e.paused?"Paused":O(e.dice)].filter(Boolean).join(" \xB7 "):Ze(e.overflow).map(({words:t,value:n})=>`${t}\xA0${n}`).join(" \xB7 ")}var Nn=({view:e})=>i`<div class="dial" data-small-print=${Eo(e)}>
  ${e.mode==="overflow"?i`<${yn} game=${e.overflow} />`:i`<${Cn} view=${e} />`}
</div>`;function Pn(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function Ln(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var Ao=1e3,Te=class{#o=new Map;#e=null;#n=null;#t;#s;constructor(t,{muted:n=!1}={}){this.#s=`${t}.muted`,this.#t=Pn(this.#s)??n;for(let o of["mousedown","pointerup","keydown","click"])addEventListener(o,()=>this.#t||this.wake(),{capture:!0})}get muted(){return this.#t}set muted(t){this.#t=t,t||this.wake(),this.#n&&(this.#n.gain.value=t?0:1),Ln(this.#s,t)}wake(){this.#e||(this.#e=new AudioContext({latencyHint:"interactive"}),this.#n=new GainNode(this.#e,{gain:this.#t?0:1}),this.#n.connect(this.#e.destination)),this.#e.state!=="running"&&this.#e.resume().catch(()=>{})}loadAll(){an.forEach(t=>this.load(t))}load(t){if(!this.#o.has(t)){let n=fetch(`/sounds/${encodeURIComponent(t)}.wav`).then(o=>o.arrayBuffer()).then(o=>new OfflineAudioContext(1,1,48e3).decodeAudioData(o)).catch(()=>(this.#o.delete(t),null));this.#o.set(t,n)}return this.#o.get(t)}async play(t,n=100){if(this.#t||!this.#e)return;let o=performance.now(),[r]=await Promise.all([this.load(t),this.#e.resume().catch(()=>{})]);if(!r||performance.now()-o>Ao)return;let s=new AudioBufferSourceNode(this.#e,{buffer:r});s.connect(new GainNode(this.#e,{gain:n/100})).connect(this.#n),s.start()}};var ze=({view:e})=>i`
  <section class="card">
    <h2>Effects</h2>
    <ul class="rows">
      ${e.effects.map(({name:t,words:n})=>i`<li><span>${t}</span> <span class="muted">${n}</span></li>`)}
    </ul>
  </section>
`;ze.when=e=>e.effects.length>0;var Ke=({view:e})=>i`
  <section class="card fate"><h2>The ending</h2><${bn} game=${e.overflow} /></section>
`;Ke.when=e=>R(e)?.ended;var Qe=({view:e})=>i`
  <section class="card fate"><h2>The last round</h2><p>${Y(e.overflow)}</p></section>
`;Qe.when=e=>R(e)?.last_round;var et=({view:{overflow:e}})=>i`
  <section class="card awaited"><h2>Declared</h2><p class="declared">${he(e,e.declared)}</p></section>
`;et.when=e=>R(e)?.declared;var tt=({view:e})=>i`
  <section class="card"><h2>Last result</h2><${vn} game=${e.overflow} /></section>
`;tt.when=e=>R(e)?.last&&!e.overflow.ended&&!e.overflow.declared;var nt=({view:e})=>i`
  <section class="card ${e.overflow.players.length>6?"crowd":""}">
    <h2>Players</h2>
    <ul class="rows">
      ${e.overflow.players.map(t=>i`<li><span>${t.name}</span> <${xn} player=${t} /></li>`)}
    </ul>
  </section>
`;nt.when=R;var H=e=>e.characters.filter(({side:t})=>t==="party"),N=(e,t)=>e.characters.find(({character:n})=>n===t)?.name??"The party";var Mo=5,Oo=12,Co=()=>i`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function B({count:e,kind:t="total",label:n}){let o=e>Mo;return i`<span class="counter-chips of-${t} ${o?"piled":""}" role="img" aria-label=${n?`${n}: ${e}`:e}>
    ${e?Array.from({length:o?3:e},Co):i`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function Rn({marked:e,size:t,label:n}){let o=t??e,r=t==null?`${e} marked`:`${e} of ${t}`;return i`<span class="counter-boxes ${o>Oo?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${n?`${n}: ${r}`:r}>
    ${Array.from({length:o},(s,a)=>i`<i class="counter-box ${a<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:r}</b>
  </span>`}function Se(e,t){let n=hn[e]?.[t];if(!n)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return n}var In="That is blank. Type something that can be seen.",No=/[^\p{Cc}\p{Cf}\p{Z}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u;function Po(e){let[t,n]=w([]),o=[...new Set(e.normalize().replace(/[ -~]/g,""))].slice(0,Z).join("");return A(()=>{if(!o)return;let r=!0;return te(`/api/screen/undrawable?${new URLSearchParams({text:o})}`).then(({characters:s})=>r&&n(s),()=>{}),()=>r=!1},[o]),t.filter(r=>o.includes(r))}function Dn({label:e,hint:t,class:n="",children:o}){let r=de(),[s,a]=w(""),[c,m]=w(!1);Gt(()=>{let p=r.current.control;if(p?.type!=="text")return;let _=p.required?p.value:p.value.trim(),l=_!==""&&!No.test(_);p.setCustomValidity(l?In:""),m(l),a(l?"":_)});let u=Po(s);return i`<label ref=${r} class="field ${n}">
    <span>${e}</span>${o}${t&&i`<small>${t}</small>`}
    ${c&&i`<small class="error" role="alert">${In}</small>`}
    ${u.length>0&&i`<small role="status">The box's screen cannot draw ${u.join(" ")}, and shows an empty box instead.</small>`}
  </label>`}var Un=new Map;function j(e){let[,t]=w(0);function n(o){Un.set(e,o),t(r=>r+1)}return[Un.get(e)??"",n]}function b({seat:e,onTap:t,off:n,primary:o,children:r,...s}){let a=!!(n||e.busy);return i`<button type="button" class="button ${o?"primary":""} ${n?"":"able"}" aria-disabled=${a}
    onClick=${()=>a||t()} ...${s}>${r}</button>`}function ot({label:e,value:t,least:n=0,most:o,onChange:r}){let s=(a,c,m,u)=>i`<button type="button" class="button" data-repeats aria-label="${e}: ${m}"
    aria-disabled=${u} onClick=${()=>u||r(t+a)}>${c}</button>`;return i`<div class="stepper">
    <span>${e}</span>
    ${s(-1,"\u2212","fewer",t<=n)}<b>${t}</b>${s(1,"+","more",t>=o)}
  </div>`}var G=({label:e,value:t,onInput:n,...o})=>i`<${Dn} label=${e}>
  <input value=${t} onInput=${r=>n(r.target.value)} ...${o} />
<//>`,Bn=({label:e,on:t,onChange:n})=>i`<label class="tick">
  <input type="checkbox" checked=${t} onChange=${()=>n(!t)} /> ${e}
</label>`;function Lo({count:e,complication:t}){return t===null?`${O(e)}, in secret. Only the GM knows.`:t?"A Complication!":"No Complication."}var st=({view:{last_roll:e}})=>i`
  <section class="card last-roll">
    <h2>Last roll</h2>
    <${we} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${Lo(e)}</p>
  </section>
`;st.when=e=>e.last_roll&&!e.awaiting&&e.mode!=="overflow";var rt=({view:{awaiting:e}})=>i`
  <section class="card awaited">
    <h2>Dice in hand</h2>
    <${we} roll=${{count:e.count,faces:null}} />
    <p>The GM is throwing ${O(e.count)}${e.secret?", in secret":""}.</p>
  </section>
`;rt.when=e=>e.awaiting;var Ee=({view:e,kind:t})=>e.news.items.filter(n=>n.kind===t&&n.roll).map(({roll:n,text:o})=>i`
    <p class="news-dice"><${we} roll=${n} /> <span>${o}</span></p>
  `);function Ro({it:{offer:e,text:t,price:n,bonus_dice:o},seat:r}){let s=a=>()=>r.send("answer_break",{offer:e,accept:a});return i`<div class="inset">
    <h3>A lucky break, for ${n} Tension</h3>
    <p>${t}${o>0&&i` <span class="muted">(${Ve(o)})</span>`}</p>
    ${r.me&&i`<div class="taps">
      <${b} seat=${r} onTap=${s(!1)}>Decline<//>
      <${b} seat=${r} onTap=${s(!0)} primary>Accept<//>
    </div>`}
  </div>`}function Io({view:e,seat:t}){let{activities:n,coin:o,picks:r}=e.party.interlude,s=r[t.character]?.activity,a=(c,m)=>()=>t.act("pick_activity",{activity:c,coin:m});return i`<div class="inset">
    <h3>Interlude</h3>
    ${H(e).map(({character:c,name:m})=>{let{activity:u,for_coin:p=[]}=r[c]??{};return i`<p>${m}: <span class="muted">${[u??"choosing",...p.map(_=>`${_} (coin)`)].join(", ")}</span></p>`})}
    ${t.me?i`
      <div class="taps">
        ${n.map(c=>i`<${b} seat=${t} aria-pressed=${c===s} onTap=${a(c,!1)}>${c}<//>`)}
      </div>
      ${o&&s&&i`<details>
        <summary>Buy another with coin</summary>
        <div class="taps">${n.map(c=>i`<${b} seat=${t} onTap=${a(c,!0)}>Buy ${c}<//>`)}</div>
      </details>`}
    `:i`<p class="muted"><small>On offer: ${n.join(", ")}${o&&". Coin buys more"}.</small></p>`}
  </div>`}function Do({asked:e,seat:t}){let[n,o]=j("break");return i`<div class="hand">
    ${!e&&i`<${G} label="What luck do you hope for?" ...${Se("ask_break","text")} value=${n} onInput=${o} />`}
    <div class="taps">
      <${b} seat=${t} onTap=${()=>e?t.act("drop_ask"):t.act("ask_break",{text:n},()=>o(""))}>
        ${e?"Withdraw your request":"Ask for a lucky break"}
      <//>
    </div>
  </div>`}function at({view:e,seat:t}){let{tension:n,bars:o,offers:r,artefacts:s,asks:a,interlude:c,bonus_dice:m}=e.party;return i`<section class="card economy party-tension">
    <h2>Party Tension <${B} count=${n} kind="tension" label="Party Tension" /></h2>
    ${r.map(u=>i`<${Ro} key=${u.offer} it=${u} seat=${t} />`)}
    ${c&&i`<${Io} view=${e} seat=${t} />`}
    ${Object.entries(a).map(([u,p])=>i`<p class="muted">${N(e,u)} asks for a lucky break${p&&`: ${p}`}</p>`)}
    ${m>0&&i`<p class="agreed">${Ve(m)} in hand</p>`}
    <ul class="rows">
      ${o.map(({name:u,side:p,marked:_,size:l,full:d})=>i`<li class=${p}>
        <span>${u} <small class="muted">${d?"complete":p==="party"?"plot":"antagonist"}</small></span>
        <${Rn} marked=${_} size=${d?_:l} label=${u} />
      </li>`)}
      ${s.map(({name:u,charges:p,most:_})=>i`<li><span>${u}</span> <span class="muted">${p} of ${_} charges</span></li>`)}
    </ul>
    <${Ee} view=${e} kind="fortune" />
    ${t.me&&i`<${Do} key="asking" asked=${Object.hasOwn(a,t.character)} seat=${t} />`}
  </section>`}at.when=e=>e.party.on;var Uo=(e,t,n)=>Math.max(t,Math.min(e,n));function Fn({limits:e,groups:t,seat:n}){let{least_per_move:o,most_per_move:r}=e,[s,a]=w(o),[c,m]=j("purpose"),u=Uo(s,o,r),p=_=>()=>n.act("ready_points",{amount:u,..._});return n.me.moved?i`<p class="muted">You have readied in this round.</p>`:n.me.points?i`
    ${r>o&&i`<${ot} label="Points to ready" value=${u} least=${o} most=${r} onChange=${a} />`}
    <div class="taps">
      <${b} seat=${n} onTap=${p()} primary>Ready ${u}<//>
      ${t.map(({group:_,name:l})=>i`<${b} seat=${n} onTap=${p({group:_})}>Ready ${u} in ${l}<//>`)}
      ${Object.keys(n.me.special).map(_=>i`<${b} seat=${n} onTap=${p({purpose:_})}>Ready ${u} for ${_}<//>`)}
    </div>
    <details>
      <summary>Ready for one purpose</summary>
      <${G} label="Purpose, such as damage" maxlength=${Z} value=${c} onInput=${m} />
      <div class="taps"><${b} seat=${n} off=${!c.trim()} onTap=${p({purpose:c.trim()})}>Ready for this purpose<//></div>
    </details>
  `:i`<p class="muted">You have no more points to ready.</p>`}function Hn({limits:e,groups:t,seat:n}){let{me:o}=n,[r,s]=w({}),[a,c]=w(!0),m=[{field:"own",key:"",name:"your pool",holds:o.ready},...t.map($=>({field:"shared",key:$.group,name:$.name,holds:$.ready,asked:$.asks[o.character]})),...Object.entries(o.special).map(([$,S])=>({field:"special",key:$,name:`the ${$} pool`,holds:S}))].filter(({holds:$})=>$);if(!m.length)return null;let u=m.find(({asked:$})=>$>0),p=u??m[0],_={[p.field]:{key:p.key,amount:u?.asked??1},...r},l=({field:$,key:S,holds:I})=>_[$]?.key===S?Math.min(_[$].amount,I):0,d=m.filter(l),h=d.reduce(($,S)=>$+l(S),0),[f,y]=["shared","special"].map($=>d.find(({field:S})=>S===$)),v={...Object.fromEntries(d.map($=>[$.field,l($)])),group:f?.key,purpose:y?.key,roll:a},g=({key:$},S)=>()=>n.act("ask_consent",{group:$,amount:S}),E=f&&t.find($=>$.group===f.key).members.length>1;return i`
    ${m.map($=>i`<${ot} key="${$.field} ${$.key}" label="From ${$.name}" value=${l($)}
      most=${Math.min($.holds,e.spend_cap)} onChange=${S=>s({..._,[$.field]:{key:$.key,amount:S}})} />`)}
    <${Bn} label="Roll action dice" on=${a} onChange=${c} />
    <div class="taps">
      ${u&&i`<${b} key="withdraw" seat=${n} onTap=${g(u,0)}>Withdraw<//>`}
      ${E&&i`<${b} key="ask" seat=${n} onTap=${g(f,l(f))}>Ask for ${l(f)}<//>`}
      <${b} key="spend" seat=${n} primary off=${!h} onTap=${()=>n.act("spend_points",v,()=>s({}))}>Spend ${h}<//>
    </div>
  `}function jn({seat:e}){let{experience:t,aspects:n}=e.me,[o,r]=j("aspect"),[s,a]=j("experience"),c=Number(s||1),m=!Number.isInteger(c)||c<1,u=(p,_)=>()=>e.act(p,{aspect:_,amount:c});return!t&&!Object.keys(n).length?null:i`<details>
    <summary>Experience</summary>
    <${G} label="How much" inputmode="numeric" placeholder="1" maxlength=${String(Se("ready_experience","amount").max).length} value=${s} onInput=${a} />
    ${m&&i`<p class="error">Give a whole number, 1 or more.</p>`}
    <${G} label="Aspect, such as skills" maxlength=${Z} value=${o} onInput=${r} />
    <div class="taps">
      <${b} seat=${e} off=${m||!o.trim()} onTap=${u("ready_experience",o.trim())}>Ready experience<//>
      ${Object.keys(n).map(p=>i`<${b} key=${p} seat=${e} off=${m} onTap=${u("spend_experience",p)}>Spend on ${p}<//>`)}
    </div>
  </details>`}function Bo({it:e}){let t=[...Object.entries(e.special).filter(([,n])=>n).map(([n,o])=>i`<span>${n} <${B} count=${o} kind="ready" label="Ready for ${n}" /></span>`),e.experience>0&&i`<span>${e.experience} experience</span>`,...Object.entries(e.aspects).map(([n,o])=>i`<span>${o} ready for ${n}</span>`)].filter(Boolean);return i`<li class="holder">
    <span>${e.name}${e.side==="gm"&&i` <small class="muted">GM's</small>`}</span>
    <${B} count=${e.points} kind="total" label="${e.name}'s total" />
    <${B} count=${e.ready} kind="ready" label="${e.name}'s pool" />
    ${t.length>0&&i`<p class="extras muted">${t}</p>`}
  </li>`}function Fo({view:e,pool:t,spender:n,seat:o}){let r=t.consents[n]??{},s=t.members.filter(p=>p!==n),a=p=>p.map(_=>N(e,_)).join(", "),c=a(s.filter(p=>r[p]===!1)),m=a(s.filter(p=>r[p]!==!0)),u=o.me&&r[o.character];return i`<div class="extras">
    <p class=${c?"error":m?"muted":"agreed"}>
      ${N(e,n)} asks for ${t.asks[n]}: ${c?`refused by ${c}`:m?`waiting for ${m}`:"all agree"}
    </p>
    ${typeof u=="boolean"&&i`<${b} seat=${o} onTap=${()=>o.act("consent",{group:t.group,spender:n,given:!u,amount:t.asks[n]})}>
      ${u?"Refuse":"Agree"} after all
    <//>`}
  </div>`}var Ho=({view:e,pool:t,seat:n})=>i`<li class="holder group-pool">
  <span>${t.name} <small class="muted">${t.members.map(o=>N(e,o)).join(", ")} · this ${t.lasts}</small></span>
  <${B} count=${t.ready} kind="group" label=${t.name} />
  ${Object.keys(t.asks).map(o=>i`<${Fo} key=${o} view=${e} pool=${t} spender=${o} seat=${n} />`)}
</li>`;function lt({view:e,seat:t}){let{round:n,limits:o}=e.ready_pools,r={seat:t,limits:o,groups:e.groups.filter(({members:s})=>s.includes(t.character))};return i`<section class="card economy ready-pools">
    <h2>Ready Pools <small>${n?`Round ${n}`:"No conflict"}</small></h2>
    <p class="holder heads muted" aria-hidden="true"><span /><span>Total</span><span>Ready</span></p>
    <ul class="rows">
      ${e.characters.map(s=>i`<${Bo} key=${s.character} it=${s} />`)}
      ${e.groups.map(s=>i`<${Ho} key="pool ${s.group}" view=${e} pool=${s} seat=${t} />`)}
    </ul>
    <${Ee} view=${e} kind="spend" />
    ${t.me&&i`<div class="hand">
      ${n>0&&i`<${Fn} ...${r} />`}
      <${Hn} ...${r} />
      <${jn} seat=${t} />
    </div>`}
  </section>`}lt.when=e=>e.ready_pools.on;var it=[Ke,Qe,et,tt,nt,rt,lt,at,st,ze];var Gn={status:"none",character:null,code:null,taken:[]},K=e=>!!(e&&(e.ready_pools.on||e.party.on)&&H(e).length);function Wn(e){let[t,n]=w(Gn),[o,r]=w(!1),[s,a]=w(null),c=de({socket:null,busy:!1,unanswered:null}).current,m=K(e);A(()=>m?(c.socket=fe("/api/seat/live",{onMessage:n}),c.socket.close):n(Gn),[m]);async function u(d){if(c.busy)return!1;r(c.busy=!0),a(null);try{return await d(),!0}catch({status:h,message:f}){return a(h?{message:f}:{message:"The box did not answer. Trying again is safe.",retry:()=>u(d)}),!1}finally{r(c.busy=!1)}}let p=(d,h={},f=()=>{})=>u(async()=>{let y=JSON.stringify([d,h]);c.unanswered?.words!==y&&(c.unanswered={words:y,id:mt()});try{await Ce("/api/seat/commands",{...h,type:d,request_id:c.unanswered.id})}catch(v){throw v.status&&(c.unanswered=null),v}c.unanswered=null,f()}),_=d=>u(()=>d().then(()=>c.socket.reopen())),l=t.status==="seated"&&e?.characters.find(({character:d})=>d===t.character);return{...t,me:l||null,busy:o,trouble:s,send:p,act:(d,h,f)=>p(d,{character:t.character,...h},f),claim:d=>_(()=>Ce("/api/seat",{character:d})),leave:()=>_(()=>pt("/api/seat")),dismiss(){c.unanswered=null,a(null)}}}function Vn({view:e,seat:t}){let n=N(e,t.character),o=r=>i`<div class="taps"><${b} seat=${t} onTap=${t.leave}>${r}<//></div>`;return i`<section class="card seating awaited">
    <h2>Your seat</h2>
    ${t.status==="seated"&&i`<p>You play ${n}.</p>${o("Leave the seat")}`}
    ${t.status==="waiting"&&i`
      <p role="status">Waiting for the GM to seat you as ${n}. Your code is <b class="seat-code">${t.code}</b></p>
      ${o("Cancel")}
    `}
    ${t.status==="none"&&i`
      <p>Who do you play?</p>
      <div class="taps">
        ${H(e).map(({character:r,name:s})=>{let a=t.taken.includes(r);return i`<${b} key=${r} seat=${t} off=${a} onTap=${()=>t.claim(r)}>${s}${a&&" (taken)"}<//>`})}
      </div>
    `}
  </section>`}function jo(e,t){return!t||!e.ready_pools.on?[]:e.groups.filter(({members:n})=>n.includes(t.character)).flatMap(n=>Object.entries(n.asks).map(([o,r])=>({pool:n,spender:o,amount:r}))).filter(({pool:n,spender:o})=>o!==t.character&&typeof n.consents[o]?.[t.character]!="boolean")}var qn=({view:e,seat:t})=>i`<div class="prompts" role="alert">
  ${jo(e,t.me).slice(0,1).map(({pool:{group:n,name:o},spender:r,amount:s})=>{let a=c=>()=>t.act("consent",{group:n,spender:r,given:c,amount:s});return i`<div class="card awaited" key="${n} ${r}">
      <p>${N(e,r)} asks to spend ${L(s,"point")} from ${o}.</p>
      <div class="taps">
        <${b} seat=${t} onTap=${a(!1)}>Refuse<//>
        <${b} seat=${t} onTap=${a(!0)} primary>Agree<//>
      </div>
    </div>`})}
  ${t.trouble&&i`<div class="banner refusal" key="trouble">
    <p>${t.trouble.message}</p>
    ${t.trouble.retry&&i`<${b} seat=${t} onTap=${t.trouble.retry} primary>Try again<//>`}
    <button type="button" class="button" onClick=${t.dismiss}>Close</button>
  </div>`}
</div>`;var Go=160,Ae=new Te("players",{muted:!0});function Wo(){let[e,t]=w(!Ae.muted);function n(){Ae.muted=e,e||Ae.loadAll(),t(!e)}return i`<button type="button" class="button" aria-pressed=${e} onClick=${n}>Sound</button>`}function Vo({view:{date:e}}){return e&&i`
    <p class="today"><strong>${e.words}</strong> <span class="muted">${e.season}, year ${e.year}</span></p>
  `}function qo({view:e,fresh:t}){let n=nn(e);return i`
    <div class="news ${t?"fresh":""}" role="status">
      ${tn(e).map(({text:o})=>i`
        <section class="card reveal ${o.length>Go?"long":""}" key="reveal ${e.news.beat}">
          <h2>Complication</h2>
          <p>${o}</p>
        </section>
      `)}
      ${n.length>0&&i`<p class=${R(e)?"spoken":"latest"} key=${e.news.beat}>${n.join(" \xB7 ")}</p>`}
      <span class="spoken">${ge(e)}</span>
    </div>
  `}function Yo(){let{view:e,fresh:t,status:n}=en(Ae),o=Wn(e),[r,s]=w(!1);A(()=>s(!1),[o.status]);let a=e?it.filter(c=>c.when(e)):[];return i`
    <div class="room ${n} ${o.me?"seated":""}" style=${e&&{"--mood":`${z(xe(e)).slice(0,-1)} / 0.17)`}}>
      <header>
        <h1>Tension Clock</h1>
        ${K(e)&&i`
          <button type="button" class="button my-seat" aria-expanded=${r} onClick=${()=>s(!r)}>
            ${o.me?.name??"Take a seat"}
          </button>
        `}
        <${Wo} />
      </header>
      <div role="alert">
        ${n==="offline"&&i`
          <p class="banner"><strong>Offline.</strong> This may be out of date. It reconnects by itself.</p>
        `}
      </div>
      <main>
        ${e?i`
          <${Nn} view=${e} />
          <div class="beside">
            ${K(e)&&(r||o.status==="waiting")&&i`<${Vn} view=${e} seat=${o} />`}
            <${Vo} view=${e} />
            <${qo} view=${e} fresh=${t} />
            ${a.map(c=>i`<${c} key=${it.indexOf(c)} view=${e} seat=${o} />`)}
          </div>
        `:i`<p class="muted">Looking for the box…</p>`}
      </main>
      ${K(e)&&i`<${qn} view=${e} seat=${o} />`}
      <footer>
        <a href="/api/log.md">The story so far</a>
        <a href="/gm">GM console</a>
      </footer>
    </div>
  `}rn();Pt(i`<${Yo} />`,document.getElementById("app"));

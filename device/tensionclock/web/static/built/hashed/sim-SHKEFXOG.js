/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var G=class extends Error{constructor(t,n,o){super(o),this.status=t,this.code=n}},ze=e=>e instanceof Blob||typeof e=="string";function yn(e,t){return e===void 0?{}:ze(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function W(e,t,n,o=ze(n)?12e4:8e3,s={}){let r,i;try{let _=AbortSignal.timeout(o);r=await fetch(t,{method:e,cache:"no-store",signal:_,...yn(n,s)});let p=await r.text();i=r.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new G(0,"offline","The box did not answer. Check that it is running.")}if(r.ok)return i;let{code:l="failed",message:u=`The box answered ${r.status}.`,plain:c}=i?.error??{};throw new G(r.status,l,c??u)}var j=e=>W("GET",e);var Ze=(e,t)=>W("PUT",e,t),Je=(e,t)=>W("POST",e,t);function Ye(e,t={},n=8e3,o={}){return W("POST","/api/commands",{request_id:bn(),...t,type:e},n,o)}function bn(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Qe=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],l=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=l:i===4?o[1]=Object.assign(o[1]||{},l):i===5?(o[1]=o[1]||{})[t[++r]]=l:i===6?o[1][t[++r]]+=l+"":i?(s=e.apply(l,Qe(e,l,n,["",null])),o.push(s),l[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(l)}return o},Xe=new Map;function et(e){var t=Xe.get(this);return t||(t=new Map,Xe.set(this,t)),(t=Qe(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",l="",u=[0],c=function(a){r===1&&(a||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,a,i):r===3&&(a||i)?(u.push(3,a,i),r=2):r===2&&i==="..."&&a?u.push(4,a,0):r===2&&i&&!a?u.push(5,0,!0,i):r>=5&&((i||!a&&r===5)&&(u.push(r,0,i,s),r=6),a&&(u.push(r,a,0,s),r=6)),i=""},_=0;_<n.length;_++){_&&(r===1&&c(),c(_));for(var p=0;p<n[_].length;p++)o=n[_][p],r===1?o==="<"?(c(),u=[u],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:l?o===l?l="":i+=o:o==='"'||o==="'"?l=o:o===">"?(c(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[_][p+1]===">")?(c(),r===3&&(u=u[0]),r=u,(u=u[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(c(),r=2):i+=o),r===3&&i==="!--"&&(r=4,u=u[0])}return c(),u})(e)),t),arguments,[])).length>1?t:t[0]}var X,x,st,wn,A,tt,at,it,ye,K,H,lt,ke,be,we,kn,Z={},J=[],Sn=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Q=Array.isArray;function M(e,t){for(var n in t)e[n]=t[n];return e}function Se(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Te(e,t,n){var o,s,r,i={};for(r in t)r=="key"?o=t[r]:r=="ref"?s=t[r]:i[r]=t[r];if(arguments.length>2&&(i.children=arguments.length>3?X.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(r in e.defaultProps)i[r]===void 0&&(i[r]=e.defaultProps[r]);return q(e,i,o,s,null)}function q(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:s??++st,__i:-1,__u:0};return s==null&&x.vnode!=null&&x.vnode(r),r}function ee(e){return e.children}function z(e,t){this.props=e,this.context=t}function P(e,t){if(t==null)return e.__?P(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?P(e):null}function Tn(e){if(e.__P&&e.__d){var t=e.__v,n=t.__e,o=[],s=[],r=M({},t);r.__v=t.__v+1,x.vnode&&x.vnode(r),Ee(e.__P,r,t,e.__n,e.__P.namespaceURI,32&t.__u?[n]:null,o,n??P(t),!!(32&t.__u),s),r.__v=t.__v,r.__.__k[r.__i]=r,dt(o,r,s),t.__e=t.__=null,r.__e!=n&&ct(r)}}function ct(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),ct(e)}function nt(e){(!e.__d&&(e.__d=!0)&&A.push(e)&&!Y.__r++||tt!=x.debounceRendering)&&((tt=x.debounceRendering)||at)(Y)}function Y(){try{for(var e,t=1;A.length;)A.length>t&&A.sort(it),e=A.shift(),t=A.length,Tn(e)}finally{A.length=Y.__r=0}}function ut(e,t,n,o,s,r,i,l,u,c,_){var p,a,d,f,g,$,v=o&&o.__k||J,h=t.length;for(u=En(n,t,v,u,h),p=0;p<h;p++)(d=n.__k[p])!=null&&(a=d.__i!=-1&&v[d.__i]||Z,d.__i=p,$=Ee(e,d,a,s,r,i,l,u,c,_),f=d.__e,d.ref&&a.ref!=d.ref&&(a.ref&&Me(a.ref,null,d),_.push(d.ref,d.__c||f,d)),g==null&&f!=null&&(g=f),4&d.__u?(u=_t(d,u,e),a.__e&&(a.__e=null)):typeof d.type=="function"&&$!==void 0?u=$:f&&(u=f.nextSibling),d.__u&=-7);return n.__e=g,u}function En(e,t,n,o,s){var r,i,l,u,c,_=n.length,p=_,a=0;for(e.__k=new Array(s),r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i=="string"||typeof i=="number"||typeof i=="bigint"||i.constructor==String?i=e.__k[r]=q(null,i,null,null,null):Q(i)?i=e.__k[r]=q(ee,{children:i},null,null,null):i.constructor===void 0&&i.__b>0?i=e.__k[r]=q(i.type,i.props,i.key,i.ref?i.ref:null,i.__v):e.__k[r]=i,u=r+a,i.__=e,i.__b=e.__b+1,l=null,(c=i.__i=Mn(i,n,u,p))!=-1&&(p--,(l=n[c])&&(l.__u|=2)),l==null||l.__v==null?(c==-1&&(s>_?a--:s<_&&a++),typeof i.type!="function"&&(i.__u|=4)):c!=u&&(c==u-1?a--:c==u+1?a++:(c>u?a--:a++,i.__u|=4))):e.__k[r]=null;if(p)for(r=0;r<_;r++)(l=n[r])!=null&&(2&l.__u)==0&&(l.__e==o&&(o=P(l)),ft(l,l));return o}function _t(e,t,n){var o,s;if(typeof e.type=="function"){for(o=e.__k,s=0;o&&s<o.length;s++)o[s]&&(o[s].__=e,t=_t(o[s],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=P(e)),t=n.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Mn(e,t,n,o){var s,r,i,l=e.key,u=e.type,c=t[n],_=c!=null&&(2&c.__u)==0;if(c===null&&l==null||_&&l==c.key&&u==c.type)return n;if(o>(_?1:0)){for(s=n-1,r=n+1;s>=0||r<t.length;)if((c=t[i=s>=0?s--:r++])!=null&&(2&c.__u)==0&&l==c.key&&u==c.type)return i}return-1}function ot(e,t,n){t[0]=="-"?e.setProperty(t,n??""):e[t]=n==null?"":typeof n!="number"||Sn.test(t)?n:n+"px"}function V(e,t,n,o,s){var r,i;e:if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||ot(e.style,t,"");if(n)for(t in n)o&&n[t]==o[t]||ot(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")r=t!=(t=t.replace(lt,"$1")),i=t.toLowerCase(),t=i in e||t=="onFocusOut"||t=="onFocusIn"?i.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+r]=n,n?o?n[H]=o[H]:(n[H]=ke,e.addEventListener(t,r?we:be,r)):e.removeEventListener(t,r?we:be,r);else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n))}}function rt(e){return function(t){if(this.l){var n=this.l[t.type+e];if(t[K]==null)t[K]=ke++;else if(t[K]<n[H])return;return n(x.event?x.event(t):t)}}}function Ee(e,t,n,o,s,r,i,l,u,c){var _,p,a,d,f,g,$,v,h,T,R,L,U,qe,F,ve,E=t.type;if(t.constructor!==void 0)return null;128&n.__u&&(u=!!(32&n.__u),r=[l=t.__e=n.__e]),(_=x.__b)&&_(t);e:if(typeof E=="function"){p=i.length;try{if(h=t.props,T=E.prototype&&E.prototype.render,R=(_=E.contextType)&&o[_.__c],L=_?R?R.props.value:_.__:o,n.__c?v=(a=t.__c=n.__c).__=a.__E:(T?t.__c=a=new E(h,L):(t.__c=a=new z(h,L),a.constructor=E,a.render=Cn),R&&R.sub(a),a.state||(a.state={}),a.__n=o,d=a.__d=!0,a.__h=[],a._sb=[]),T&&a.__s==null&&(a.__s=a.state),T&&E.getDerivedStateFromProps!=null&&(a.__s==a.state&&(a.__s=M({},a.__s)),M(a.__s,E.getDerivedStateFromProps(h,a.__s))),f=a.props,g=a.state,a.__v=t,d)T&&E.getDerivedStateFromProps==null&&a.componentWillMount!=null&&a.componentWillMount(),T&&a.componentDidMount!=null&&a.__h.push(a.componentDidMount);else{if(T&&E.getDerivedStateFromProps==null&&h!==f&&a.componentWillReceiveProps!=null&&a.componentWillReceiveProps(h,L),t.__v==n.__v||!a.__e&&a.shouldComponentUpdate!=null&&a.shouldComponentUpdate(h,a.__s,L)===!1){t.__v!=n.__v&&(a.props=h,a.state=a.__s,a.__d=!1),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(N){N&&(N.__=t)}),J.push.apply(a.__h,a._sb),a._sb=[],a.__h.length&&i.push(a),l=P(n);break e}a.componentWillUpdate!=null&&a.componentWillUpdate(h,a.__s,L),T&&a.componentDidUpdate!=null&&a.__h.push(function(){a.componentDidUpdate(f,g,$)})}if(a.context=L,a.props=h,a.__P=e,a.__e=!1,U=x.__r,qe=0,T)a.state=a.__s,a.__d=!1,U&&U(t),_=a.render(a.props,a.state,a.context),J.push.apply(a.__h,a._sb),a._sb=[];else do a.__d=!1,U&&U(t),_=a.render(a.props,a.state,a.context),a.state=a.__s;while(a.__d&&++qe<25);a.state=a.__s,a.getChildContext!=null&&(o=M(M({},o),a.getChildContext())),T&&!d&&a.getSnapshotBeforeUpdate!=null&&($=a.getSnapshotBeforeUpdate(f,g)),F=_!=null&&_.type===ee&&_.key==null?mt(_.props.children):_,l=ut(e,Q(F)?F:[F],t,n,o,s,r,i,l,u,c),a.base=t.__e,t.__u&=-161,a.__h.length&&i.push(a),v&&(a.__E=a.__=null)}catch(N){if(i.length=p,t.__v=null,u||r!=null){if(N.then){for(t.__u|=u?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;r!=null&&(r[r.indexOf(l)]=null),t.__e=l}else if(r!=null)for(ve=r.length;ve--;)Se(r[ve])}else t.__e=n.__e;t.__k==null&&(t.__k=n.__k||[]),N.then||pt(t),x.__e(N,t,n)}}else r==null&&t.__v==n.__v?(t.__k=n.__k,t.__e=n.__e):l=t.__e=An(n.__e,t,n,o,s,r,i,u,c);return(_=x.diffed)&&_(t),128&t.__u?void 0:l}function pt(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(pt))}function dt(e,t,n){for(var o=0;o<n.length;o++)Me(n[o],n[++o],n[++o]);x.__c&&x.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){x.__e(r,s.__v)}})}function mt(e){return typeof e!="object"||e==null||e.__b>0?e:Q(e)?e.map(mt):e.constructor!==void 0?null:M({},e)}function An(e,t,n,o,s,r,i,l,u){var c,_,p,a,d,f,g,$=n.props||Z,v=t.props,h=t.type;if(h=="svg"?s="http://www.w3.org/2000/svg":h=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r!=null){for(c=0;c<r.length;c++)if((d=r[c])&&"setAttribute"in d==!!h&&(h?d.localName==h:d.nodeType==3)){e=d,r[c]=null;break}}if(e==null){if(h==null)return document.createTextNode(v);e=document.createElementNS(s,h,v.is&&v),l&&(x.__m&&x.__m(t,r),l=!1),r=null}if(h==null)$===v||l&&e.data==v||(e.data=v);else{if(r=h=="textarea"&&v.defaultValue!=null?null:r&&X.call(e.childNodes),!l&&r!=null)for($={},c=0;c<e.attributes.length;c++)$[(d=e.attributes[c]).name]=d.value;for(c in $)d=$[c],c=="dangerouslySetInnerHTML"?p=d:c=="children"||c in v||c=="value"&&"defaultValue"in v||c=="checked"&&"defaultChecked"in v||V(e,c,null,d,s);for(c in v)d=v[c],c=="children"?a=d:c=="dangerouslySetInnerHTML"?_=d:c=="value"?f=d:c=="checked"?g=d:l&&typeof d!="function"||$[c]===d||V(e,c,d,$[c],s);if(_)l||p&&(_.__html==p.__html||_.__html==e.innerHTML)||(e.innerHTML=_.__html),t.__k=[];else if(p&&(e.innerHTML=""),ut(t.type=="template"?e.content:e,Q(a)?a:[a],t,n,o,h=="foreignObject"?"http://www.w3.org/1999/xhtml":s,r,i,r?r[0]:n.__k&&P(n,0),l,u),r!=null)for(c=r.length;c--;)Se(r[c]);l&&h!="textarea"||(c="value",h=="progress"&&f==null?e.removeAttribute("value"):f!=null&&(f!==e[c]||h=="progress"&&!f||h=="option"&&f!=$[c])&&V(e,c,f,$[c],s),c="checked",g!=null&&g!=e[c]&&V(e,c,g,$[c],s))}return e}function Me(e,t,n){try{if(typeof e=="function"){var o=typeof e.__u=="function";o&&e.__u(),o&&t==null||(e.__u=e(t))}else e.current=t}catch(s){x.__e(s,n)}}function ft(e,t,n){var o,s;if(x.unmount&&x.unmount(e),(o=e.ref)&&(o.current&&o.current!=e.__e||Me(o,null,t)),(o=e.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(r){x.__e(r,t)}o.base=o.__P=o.__n=null}if(o=e.__k)for(s=0;s<o.length;s++)o[s]&&ft(o[s],t,n||typeof e.type!="function");n||Se(e.__e),e.__c=e.__=e.__e=void 0}function Cn(e,t,n){return this.constructor(e,n)}function ht(e,t,n){var o,s,r,i;t==document&&(t=document.documentElement),x.__&&x.__(e,t),s=(o=typeof n=="function")?null:n&&n.__k||t.__k,r=[],i=[],Ee(t,e=(!o&&n||t).__k=Te(ee,null,[e]),s||Z,Z,t.namespaceURI,!o&&n?[n]:s?null:t.firstChild?X.call(t.childNodes):null,r,!o&&n?n:s?s.__e:t.firstChild,o,i),dt(r,e,i),e.props.children=null}X=J.slice,x={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&!s.__)try{if((r=s.constructor)&&r.getDerivedStateFromError!=null&&(s.setState(r.getDerivedStateFromError(e)),i=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(e,o||{}),i=s.__d),i)return s.__E=s}catch(l){e=l}throw e}},st=0,wn=function(e){return e!=null&&e.constructor===void 0},z.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=M({},this.state),typeof e=="function"&&(e=e(M({},n),this.props)),e&&M(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),nt(this))},z.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),nt(this))},z.prototype.render=ee,A=[],at=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,it=function(e,t){return e.__v.__b-t.__v.__b},Y.__r=0,ye=Math.random().toString(8),K="__d"+ye,H="__a"+ye,lt=/(PointerCapture)$|Capture$/i,ke=0,be=rt(!1),we=rt(!0),kn=0;var I,y,Ae,gt,ne=0,St=[],b=x,$t=b.__b,xt=b.__r,vt=b.diffed,yt=b.__c,bt=b.unmount,wt=b.__;function oe(e,t){b.__h&&b.__h(y,e,ne||t),ne=0;var n=y.__H||(y.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function w(e){return ne=1,Ln(Tt,e)}function Ln(e,t,n){var o=oe(I++,2);if(o.t=e,!o.__c&&(o.__=[n?n(t):Tt(void 0,t),function(l){var u=o.__N?o.__N[0]:o.__[0],c=o.t(u,l);u!==c&&(o.__N=[c,o.__[1]],o.__c.setState({}))}],o.__c=y,!y.__f)){var s=function(l,u,c){if(!o.__c.__H)return!0;var _=!1,p=o.__c.props!==l;if(o.__c.__H.__.some(function(d){if(d.__N){_=!0;var f=d.__[0];d.__=d.__N,d.__N=void 0,f!==d.__[0]&&(p=!0)}}),r){var a=r.call(this,l,u,c);return _?a||p:a}return!_||p};y.__f=!0;var r=y.shouldComponentUpdate,i=y.componentWillUpdate;y.componentWillUpdate=function(l,u,c){if(this.__e){var _=r;r=void 0,s(l,u,c),r=_}i&&i.call(this,l,u,c)},y.shouldComponentUpdate=s}return o.__N||o.__}function C(e,t){var n=oe(I++,3);!b.__s&&Le(n.__H,t)&&(n.__=e,n.u=t,y.__H.__h.push(n))}function re(e,t){var n=oe(I++,4);!b.__s&&Le(n.__H,t)&&(n.__=e,n.u=t,y.__h.push(n))}function k(e){return ne=5,O(function(){return{current:e}},[])}function O(e,t){var n=oe(I++,7);return Le(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function Pn(){for(var e;e=St.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(te),t.__h.some(Ce),t.__h=[]}catch(n){t.__h=[],b.__e(n,e.__v)}}}b.__b=function(e){y=null,$t&&$t(e)},b.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),wt&&wt(e,t)},b.__r=function(e){xt&&xt(e),I=0;var t=(y=e.__c).__H;t&&(Ae===y?(t.__h=[],y.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(t.__h.some(te),t.__h.some(Ce),t.__h=[],I=0)),Ae=y},b.diffed=function(e){vt&&vt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(St.push(t)!==1&&gt===b.requestAnimationFrame||((gt=b.requestAnimationFrame)||Nn)(Pn)),t.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Ae=y=null},b.__c=function(e,t){t.some(function(n){try{n.__h.some(te),n.__h=n.__h.filter(function(o){return!o.__||Ce(o)})}catch(o){t.some(function(s){s.__h&&(s.__h=[])}),t=[],b.__e(o,n.__v)}}),yt&&yt(e,t)},b.unmount=function(e){bt&&bt(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(o){try{te(o)}catch(s){t=s}}),n.__H=void 0,t&&b.__e(t,n.__v))};var kt=typeof requestAnimationFrame=="function";function Nn(e){var t,n=function(){clearTimeout(o),kt&&cancelAnimationFrame(t),setTimeout(e)},o=setTimeout(n,35);kt&&(t=requestAnimationFrame(n))}function te(e){var t=y,n=e.__c;typeof n=="function"&&(e.__c=void 0,n()),y=t}function Ce(e){var t=y;e.__c=e.__(),y=t}function Le(e,t){return!e||e.length!==t.length||t.some(function(n,o){return n!==e[o]})}function Tt(e,t){return typeof t=="function"?t(e):t}var m=et.bind(Te);var In=JSON.parse(document.getElementById("preloaded").textContent),se=e=>In[e]??null,Et=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),On=Et(document),Dn=e=>e.querySelector("meta[name=run]")?.content??null,Rn=()=>{};async function Mt(){let e=await fetch(location.pathname).then(n=>n.ok&&n.text()).catch(()=>null);if(!e)return;let t=new DOMParser().parseFromString(e,"text/html");Et(t)===On?Rn(Dn(t)):location.reload()}var At=250,Un=3e3,Ct=1500,Hn=8e3,Bn=2e4;function Pe(e,{onMessage:t,onStatus:n=()=>{},probe:o}){let s=null,r=[],i=At,l=0,u=(g,$)=>r.push(setTimeout($,g));function c(){r.forEach(clearTimeout),r=[]}function _(){l+=1,c(),s&&(s.onopen=s.onmessage=s.onclose=null,s.close(),s=null)}function p(){_(),s=new WebSocket(location.origin.replace(/^http/,"ws")+e),u(Ct,()=>l>1&&n("offline")),u(Hn,a),s.onopen=()=>{c(),r.push(setInterval(()=>s.send(new Uint8Array(1)),Bn)),i=At,n("live"),l>1&&Mt()},s.onmessage=g=>t(JSON.parse(g.data)),s.onclose=a}async function a(){_();let g=l;u(Ct,()=>n("offline"));let $=o&&await j(o).then(()=>!1,v=>v.status===401);g===l&&(c(),n($?"unpaired":"offline"),!$&&(u(i,p),i=Math.min(i*2,Un)))}let d=new AbortController,f=(g,$)=>addEventListener(g,$,{signal:d.signal});return f("visibilitychange",()=>document.hidden||p()),f("pageshow",g=>g.persisted&&p()),f("online",p),f("offline",p),f("focus",()=>s||p()),p(),{send(g){return s?.readyState!==WebSocket.OPEN?!1:(s.send(JSON.stringify(g)),!0)},reopen:p,close(){d.abort(),_()}}}function ae(e,t){let[n,o]=w(se(e)),[s,r]=w("connecting");return C(()=>Pe(e,{onMessage:o,onStatus:r,probe:t}).close,[e,t]),{view:n,status:s}}var B=["add","roll","clear","scale"],Lt=["drop","rattle","clear","bell","hit","reveal","refusal","kindle","gutter","ended","splash","stone","failure","ending_sank","ending_overflowed","ending_both","gain","pay","mark","complete","fortune","spend","offer"];var Pt="Set-up",Nt=[128,64],It={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]};var Ot=2.2,Dt=60,Rt=6;var Ne=6;var Ut=2.5;function Ht(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function Bt(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var Fn=1e3,ie=class{#n=new Map;#e=null;#o=null;#t;#r;constructor(t,{muted:n=!1}={}){this.#r=`${t}.muted`,this.#t=Ht(this.#r)??n;for(let o of["mousedown","pointerup","keydown","click"])addEventListener(o,()=>this.#t||this.wake(),{capture:!0})}get muted(){return this.#t}set muted(t){this.#t=t,t||this.wake(),this.#o&&(this.#o.gain.value=t?0:1),Bt(this.#r,t)}wake(){this.#e||(this.#e=new AudioContext({latencyHint:"interactive"}),this.#o=new GainNode(this.#e,{gain:this.#t?0:1}),this.#o.connect(this.#e.destination)),this.#e.state!=="running"&&this.#e.resume().catch(()=>{})}loadAll(){Lt.forEach(t=>this.load(t))}load(t){if(!this.#n.has(t)){let n=fetch(`/sounds/${encodeURIComponent(t)}.wav`).then(o=>o.arrayBuffer()).then(o=>new OfflineAudioContext(1,1,48e3).decodeAudioData(o)).catch(()=>(this.#n.delete(t),null));this.#n.set(t,n)}return this.#n.get(t)}async play(t,n=100){if(this.#t||!this.#e)return;let o=performance.now(),[s]=await Promise.all([this.load(t),this.#e.resume().catch(()=>{})]);if(!s||performance.now()-o>Fn)return;let r=new AudioBufferSourceNode(this.#e,{buffer:s});r.connect(new GainNode(this.#e,{gain:n/100})).connect(this.#o),r.start()}};var Gn=(e,t,n=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:n}`,le=(e,t,n=`${t}s`)=>e?Gn(e,t,n):`No ${n}`,Ie=e=>le(e,"die","dice");var Ft=e=>`${Math.round(e*100)}%`;function Wn({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function Gt(e){return e?`Overflow. ${`The water is ${Ft(e.water)} of the way to the rim, and the Boat ${Ft(e.boat)} of the way to sinking.`} ${Wn(e)}`.trim():"Overflow. No game yet."}var Wt=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),jn=e=>e.torch&&e.torch_burnt===Ne,Oe=e=>e.mode==="overflow"?Gt(e.overflow):Wt([e.label,e.detail,Ie(e.dice),jn(e)&&"The torch is out",e.paused&&"Paused"]),Vn=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,jt=e=>Wt(e.news.items.filter(t=>!Vn(t,e)).map(t=>t.text));function Kn({key:e,code:t}){let n=/^(?:Digit|Numpad)([1-4])$/.exec(t);return n?B[n[1]-1]:B.find(o=>o[0]===e?.toLowerCase())}var ce=e=>`key ${e.code}`;function Vt(e){addEventListener("keydown",t=>{t.key==="Meta"&&e.releaseAll();let n=Kn(t);!n||t.ctrlKey||t.metaKey||t.altKey||(t.preventDefault(),t.repeat||e.press(ce(t),n))}),addEventListener("keyup",t=>e.release(ce(t))),addEventListener("blur",()=>e.releaseAll()),addEventListener("visibilitychange",()=>document.hidden&&e.releaseAll())}var qn=90,Kt=e=>e.key===" "||e.key==="Enter";function zn({name:e,down:t,picked:n,live:o,press:s,release:r}){let i=k(!1),l=a=>r(`pointer ${a.pointerId}`);function u(a){a.button===0&&(i.current=!0,a.currentTarget.setPointerCapture(a.pointerId),s(`pointer ${a.pointerId}`,e))}function c(a){Kt(a)&&(a.preventDefault(),a.repeat||s(ce(a),e))}function _(a){let d=i.current&&(a.detail>0||a.pointerType);i.current=!1,!d&&(s(`click ${e}`,e),setTimeout(()=>r(`click ${e}`),qn))}let p=e[0].toUpperCase();return m`
    <button
      type="button"
      class="arcade ${e} ${t?"down":""} ${n?"picked":""}"
      aria-label=${e.toUpperCase()}
      aria-keyshortcuts=${p}
      aria-disabled=${!o}
      onPointerDown=${u}
      onPointerUp=${l}
      onPointerCancel=${l}
      onLostPointerCapture=${l}
      onKeyDown=${c}
      onKeyUp=${a=>Kt(a)&&a.preventDefault()}
      onClick=${_}
      onContextMenu=${a=>a.preventDefault()}
    >
      <span class="collar"><span class="cap"></span></span>
      <span class="legend">${e} <kbd>${p}</kbd></span>
    </button>
  `}function qt({holds:e,down:t,live:n,pair:o,setPair:s}){function r(i,l){if(!o)return e.press(i,l);if(o.length===0)return s([l]);if(o[0]===l)return s([]);s(null),e.press(i,o[0],l)}return m`
    <div class="buttons" role="group" aria-label="The box's buttons">
      ${B.map(i=>m`
        <${zn}
          name=${i}
          down=${t.has(i)}
          picked=${o?.includes(i)}
          live=${n}
          press=${r}
          release=${l=>e.release(l)}
        />
      `)}
    </div>
  `}function zt({pair:e,setPair:t}){let n="Tap, hold or press two together, by key or by touch.";return e&&(n="Pick the first button."),e?.length&&(n=`Now press the one that goes with ${e[0].toUpperCase()}.`),m`
    <div class="chord-help">
      <p class="muted" aria-live="polite">${n}</p>
      <button type="button" class="button" aria-pressed=${!!e} onClick=${()=>t(e?null:[])}>
        Two at once
      </button>
    </div>
  `}var pr=[...Array(Rt).keys()];var Zn="600 100px Cinzel, Georgia, serif",mr=document.createElement("canvas").getContext("2d");var Jn=document.fonts.load(Zn).catch(()=>{});var ue=90,_e=71,Yn=2.6;function pe(e,t,n){let o=t*Math.PI/3+n*Yn/e;return`${(e*Math.sin(o)).toFixed(2)} ${(-e*Math.cos(o)).toFixed(2)}`}var Lr=[0,1,2,3,4,5].map(e=>`M${pe(ue,e,1)}A${ue} ${ue} 0 0 1 ${pe(ue,e+1,-1)}L${pe(_e,e+1,-1)}A${_e} ${_e} 0 0 0 ${pe(_e,e,1)}Z`);var De=({face:e})=>m`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${It[e]?.map(([t,n])=>m`
      <circle cx=${18+9*t} cy=${18+9*n} r=${e===1?5:3.2} />
    `)}
  </svg>
`;var Zt="/api/sim/dice";function Jt({queue:e,live:t}){let[n,o]=w(""),s=k(Promise.resolve());function r(i){s.current=s.current.then(()=>j(Zt)).then(({faces:l})=>Ze(Zt,{faces:i(l)})).then(()=>o(""),l=>o(l.message))}return m`
    <section class="card forced" aria-labelledby="forced-title">
      <div>
        <h2 id="forced-title">Force the next dice</h2>
        <p class="muted">Any 1 brings a Complication.</p>
      </div>
      <div class="faces">
        ${[1,2,3,4,5,6].map(i=>m`
          <button type="button" aria-label="Force a ${i}" disabled=${!t}
            onClick=${()=>r(l=>[...l,i])}><${De} face=${i} /></button>
        `)}
      </div>
      <div class="queue" aria-live="polite">
        <span class="muted">${e.length?"Coming up:":"Nothing is queued, so the dice are random."}</span>
        <ol aria-label="Queued dice">${e.map(i=>m`<li><span role="img" aria-label=${i}><${De} face=${i} /></span></li>`)}</ol>
      </div>
      <button type="button" class="button" aria-disabled=${!t||!e.length}
        onClick=${()=>t&&r(()=>[])}>Back to random</button>
      ${n&&m`<p class="error" role="alert">${n}</p>`}
    </section>
  `}var de=class{#n=new Map;#e;#o;#t=null;constructor(t,n){this.#e=t,this.#o=n}get down(){return new Set([...this.#n.values()].flat())}press(t,...n){if(this.#n.has(t))return;let o=this.down,s=n.filter(r=>o.has(r)||this.#e({button:r,down:!0}));this.#n.set(t,s),this.#o(this.down)}release(t){let n=this.#n.get(t);if(!n)return;this.#n.delete(t);let o=this.down;for(let s of n)o.has(s)||this.#e({button:s,down:!1});this.#o(o)}releaseAll(){this.#t=null;for(let t of[...this.#n.keys()])this.release(t)}async play(t){if(this.#t)return;let n=this.#t={};for(let[o,s,r]of t)if(s?this.press(`guide ${o}`,o):this.release(`guide ${o}`),r&&await new Promise(i=>setTimeout(i,r)),this.#t!==n)return;this.#t=null}},Re=(e,t)=>[[e,!0,t],[e,!1,0]],Ue=e=>Re(e,90),Yt=(e,t)=>[[e,!0,60],...Ue(t),[e,!1,0]];var Fe=1*1e3+300,Qn=Fe+2200,S=(e,t)=>({does:t,buttons:[e],steps:Ue(e)}),D=(e,t,n=Fe)=>({does:t,buttons:[e],steps:Re(e,n)}),He=(e,t,n)=>({does:n,buttons:[e,t],steps:Yt(e,t)}),Be=(e,t)=>({does:t,buttons:[e],steps:[["roll",!0,Fe+900],[e,!0,90],[e,!1,1800],["roll",!1,0]]}),eo=[{title:"Tap",gestures:[S("add","Add a die; the sixth rolls all"),S("roll","Roll the dice and keep them"),S("clear","Roll, then empty the pool"),S("scale","Choose the next clock or scale")]},{title:"Hold for a second",gestures:[D("add","Torches, rest, travel and where"),D("roll","Peek at the secrets",Qn),D("clear","Undo"),D("scale",`Menu: mode, campaign, ${Pt}`)]},{title:"Press together",gestures:[He("add","roll","Add a die and roll"),He("roll","clear","Reveal a Complication"),He("add","scale","Pause or resume")]},{title:"Tap while peeking",gestures:[Be("scale","Turn the page"),Be("clear","Dismiss a Complication"),Be("add","Bring it back")]}],to=[{title:"On a player's turn",gestures:[S("scale","Pick the next player"),S("add","Declare Resolve, then drop a stone"),S("roll","Declare Stamina, then pour")]},{title:"Once the move is made",gestures:[S("add","Confirm the outcome shown"),S("scale","Step to the next outcome"),S("clear","Call the move off")]},{title:"After a failure or a critical",gestures:[S("scale","Pick who resists"),S("add","Resist, or try for a stone"),S("clear","Let it stand")]},{title:"Hold for a second",gestures:[D("clear","Undo"),D("scale","Empty a glass, end the game or calibrate")]}];function Xt({overflow:e,holds:t,live:n,onTry:o}){let[s,r]=w(null);async function i(u){s||!n||(r(u),o(),await t.play(u.steps),r(null))}let l=u=>m`
    <li>
      <button
        type="button"
        class="gesture ${u===s?"playing":""}"
        aria-disabled=${!n||!!s}
        onClick=${()=>i(u)}
      >
        <span class="chips">
          ${u.buttons.map(c=>m`<span class="chip ${c}">${c}</span>${" "}`)}
        </span>
        <span class="does">${u.does}</span>${" "}
        <span class="try">Try</span>
      </button>
    </li>
  `;return m`
    <section class="card guide" aria-labelledby="guide-title">
      <h2 id="guide-title">Gestures</h2>
      ${(e?to:eo).map(({title:u,gestures:c})=>m`
        <h3>${u}</h3>
        <ul aria-label=${u}>${c.map(l)}</ul>
      `)}
      <p class="muted">
        ${e?"With no game under way, ADD starts one. If no move was declared, ROLL picks who made it. ":"The GM's lamp is lit while a Complication waits, or a hidden timer has run out unseen. "}
        In every list, SCALE is next, ROLL is previous, ADD chooses and CLEAR goes back.
      </p>
    </section>
  `}function Qt({lit:e}){return m`<p class="lamp ${e?"lit":""}" aria-live="polite">GM's lamp${e&&": a secret waits"}</p>`}var no=255*Dt/100,en=480,tn=96,Ge=2*Math.PI,oo=120,ro=1e3,so=matchMedia("(prefers-reduced-motion: reduce)");function ao(e){let t=Math.max(no,...e);return e.map(n=>Math.round(255*(n/t)**(1/Ot)))}function nn(e){let t=e.getContext("2d"),n=e.width/2;return t.setTransform(n,0,0,n,n,n),t.clearRect(-1,-1,2,2),t}function me(e,t,n,o,s,r){e.beginPath(),e.arc(0,0,o,(t-.25)*Ge,(n-.25)*Ge),e.lineWidth=s,e.strokeStyle=r,e.stroke()}function io(e,t,n){let o=nn(e),s=nn(t);n.map(ao).forEach(([r,i,l],u)=>{let c=u/n.length,_=(u+1)/n.length,p=(Math.max(r,i,l)/255)**2;me(o,c,_,.8,.3,`rgb(${r} ${i} ${l})`),me(s,c,_,.8,.4,`rgb(${r} ${i} ${l} / ${p})`);let a=(c+_)/2*Ge,[d,f]=[.8*Math.sin(a),-.8*Math.cos(a)],g=o.createRadialGradient(d,f,0,d,f,Math.min(.36,2.4/n.length));g.addColorStop(0,`rgb(255 255 255 / ${.6*p})`),g.addColorStop(1,"rgb(255 255 255 / 0)"),me(o,c,_,.8,.3,g)}),o.globalCompositeOperation="destination-out";for(let r=0;r<6;r++)me(o,r/6-.005,r/6+.005,.8,.34,"#000");o.globalCompositeOperation="source-over"}function on({pixels:e}){let t=k(),n=k(),o=k(0);return re(()=>{function s(){o.current=performance.now(),io(t.current,n.current,e)}if(!so.matches||performance.now()-o.current>ro)return s();let r=setTimeout(s,oo);return()=>clearTimeout(r)},[e]),m`
    <div class="ring" role="img" aria-label="The ring of six lights">
      <canvas class="halo" ref=${n} width=${tn} height=${tn}></canvas>
      <canvas class="diffuser" ref=${t} width=${en} height=${en}></canvas>
      <svg class="boss" viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="43" />
        <path d="M-15-24h30M-15 24h30M-11-24c0 16 9 17 9 24s-9 8-9 24M11-24c0 16-9 17-9 24s9 8 9 24" />
        <path class="sand" d="M-7 21c1-5 4-7 7-9 3 2 6 4 7 9zM-5-12h10L0-5z" />
      </svg>
    </div>
  `}var[We,je]=Nt,lo=[214,238,255,255];function co(e,t){let n=atob(t),o=new ImageData(We,je);for(let s=0;s<We*je;s++)n.charCodeAt(s>>3)&128>>(s&7)&&o.data.set(lo,s*4);e.getContext("2d").putImageData(o,0,0)}function rn({bits:e,contrast:t}){let n=k();re(()=>co(n.current,e),[e]);let o=.35+.65*Math.sqrt(t/255);return m`
    <div class="screen" role="img" aria-label="The screen">
      <canvas ref=${n} width=${We} height=${je} style=${{opacity:o}}></canvas>
    </div>
  `}function sn({view:e,live:t,onError:n}){let o=e?.mode==="overflow";function s(){t&&Ye("set_mode",{mode:o?e.dice_mode:"overflow"}).then(()=>n(""),r=>n(r.message))}return m`
    <button type="button" class="button switch" aria-disabled=${!t} onClick=${s}>
      ${o?"Back to the dice":"Play Overflow"}
    </button>
  `}var an=.72;function Ve(e,t){let n=e.findIndex(([l])=>l>=t);if(n<=0)return n?1/0:0;let[[o,s],[r,i]]=e.slice(n-1);return s+(i-s)*(t-o)/(r-o)}var ln=(e,t)=>Math.min(Ve(e.map(([n,o])=>[o,n]),t),e.at(-1)[0]);function cn(e,t,n=0){let o=t.at(-1)[0],s=[];for(let r of e){let i=8*Math.cbrt(3*r.grams/Ut/(4*Math.PI)),l={x:n,y:1/0};for(let u=n;u<o-i;u+=1)for(let c of r.number%2?[u,-u]:[-u,u]){let _=Math.max(Ve(t,u)+i*.8,Ve(t,u+i*.8)+i*.45);for(let p of s){let a=((i+p.r)*an)**2-(c-p.x)**2*an;a>0&&(_=Math.max(_,p.y+Math.sqrt(a)*.85))}_<l.y&&(l={x:c,y:_})}s.push({...r,...l,r:i})}return s}var un=["#a39c92","#7e8288","#c2b49b","#8d7b6c","#666d70"],_n=-76,uo=34,_o=60,pn=e=>`M${[...e.map(([t,n])=>`${-t} ${-n}`).reverse(),...e.map(([t,n])=>`${t} ${-n}`)].join("L")}`,fe=e=>`transform: translateY(${-e}px)`,dn=`M-160 0${"q10 -1.1 20 0t20 0".repeat(9)}`;function mn({stones:e,outline:t,clear:n}){return O(()=>cn(e,t,n),[e.map(s=>s.number).join()]).map(({number:s,x:r,y:i,r:l})=>m`
    <g class="stone" key=${s}>
      <g transform="translate(${r} ${-i}) rotate(${s*47%40-20})">
        <ellipse rx=${l*1.08} ry=${l*.8} fill=${un[s%un.length]} />
        <ellipse rx=${l*1.08} ry=${l*.8} fill="url(#pebble)" stroke="#0007" stroke-width="0.4" />
      </g>
    </g>
  `)}function po({tray_g:e,plugged:t}){let n=e?Math.min(1.5+e/_o,7):0;return m`
    <rect class="puddle" x="-123" y="30" width="246" height="8" style=${`${fe(n)}; opacity: ${n?1:0}`} />
    <rect x="-135" y="31" width="270" height="9" fill="var(--card)" />
    <path d="M-127 20l4 11h246l4 -11" fill="none" stroke="#7d7468" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round" />
    <path d="M-96 19v10m3 -10v10" stroke=${e>=1?"#8fdcff":"#b8935a"} stroke-width="1.1" />
    <path d="M-36 30v-6h16v6zM20 11v5h16v-5z" fill="#4b433b" />
    <rect x="-36" y="16" width="72" height="8" rx="1" fill="#aeb3b8" />
    <path d="M-5 20h10" stroke="#17130f" stroke-width="4.5" stroke-linecap="round" />
    <rect x="-62" y="7" width="124" height="4.5" rx="2" fill="#6a4226" />
    <path d=${t?"M36 20c30 0 40 -8 66 -8h12":"M36 20c24 0 34 -9 60 -5"} fill="none" stroke="#8a8073" stroke-width="1.3" />
    <rect x="110" y="6" width="22" height="11" rx="2" fill="#1d4a31" stroke="#3c7a55" stroke-width="0.6" />
    <circle cx="127" cy="11.5" r="1.8" fill=${t?"#9dffbd":"#10241a"} />
  `}function mo({pouring:e,level_mm:t}){return m`
    <path class="stream" d="M${_n-7} -122q7 4 7 22V${-t}" opacity=${e?1:0} />
    <g transform="translate(${_n-7} -122)">
      <g class="jug ${e?"tipped":""}">
        <path d="M-1.5 7L-4 29h-14l-2.5 -22z" fill="url(#water)" />
        <path d="M0 0L-3.5 30h-15L-22 0" fill="#ffffff10" stroke="#cfe3ea" stroke-opacity="0.75" stroke-linejoin="round" />
      </g>
    </g>
  `}function fn({scene:e,label:t}){let{outlines:n,level_mm:o,boat_bottom_mm:s,boat:r,stones:i,spilling:l,bumps:u,float_up:c}=e,[_,p]=[pn(n.vessel),pn(n.boat)],[a,d]=n.vessel.at(-1),[f,g]=n.boat.at(-1),$=ln(n.vessel,d-16)-11,v=h=>m`
    <g clip-path="url(#inside)">
      <g class="eased" style=${fe(o)}>
        <g class="swell" key=${`${u} ${i.length} ${e.pouring}`}>
          <path d="${dn}V120H-160z" fill=${h} />
          <path d=${dn} fill="none" stroke="#c9f0ff" stroke-width="0.7" stroke-opacity="0.7" />
        </g>
      </g>
    </g>
  `;return m`
    <svg class="bowls" viewBox="-135 -142 270 177" role="img" aria-label=${t}>
      <defs>
        <linearGradient id="water" x2="0" y2="1">
          <stop stop-color="#4fb4dc" /><stop offset="0.65" stop-color="#14496f" />
        </linearGradient>
        <linearGradient id="glaze">
          <stop stop-color="#efe3cd" /><stop offset="0.5" stop-color="#cdbb9d" /><stop offset="1" stop-color="#9c886b" />
        </linearGradient>
        <linearGradient id="copper">
          <stop stop-color="#3a2110" /><stop offset="0.65" stop-color="#8a5626" /><stop offset="1" stop-color="#4a2b13" />
        </linearGradient>
        <radialGradient id="pebble" cx="0.35" cy="0.25" r="0.85">
          <stop stop-color="#fff6" /><stop offset="0.5" stop-color="#fff0" /><stop offset="1" stop-color="#0008" />
        </radialGradient>
        <clipPath id="inside"><path d=${_} /></clipPath>
      </defs>
      <${po} ...${e} />
      <g class="run-off" opacity=${l?1:0}>
        ${[-1,1].map(h=>m`<path class="stream" d="M${h*(a-2)} ${-d-1}q${h*9} -2 ${h*9} 14V29" />`)}
      </g>
      <g class=${u?`bumped${u%2}`:""}>
        <path d="M-34 7l3 -9h62l3 9z" fill="#a8957a" />
        <path d=${_} fill="none" stroke="url(#glaze)" stroke-width="8" stroke-linejoin="round" />
        <path d=${_} fill="#241e19" />
        ${v("url(#water)")}
        <${mn} stones=${i.filter(h=>!h.in_boat)} outline=${n.vessel} clear=${uo} />
        <path d="M${a+2} ${-d}v-5H${$}v22" fill="none" stroke="#b9bec3" stroke-width="1.1" />
        <rect class="eased" x=${$-4} y=${-d+9} width="8" height="7" rx="2"
          fill=${c?"var(--danger)":"#e9e4da"} style=${fe(c?9:0)} />
        <g class="eased boat ${r}" style=${fe(s)}>
          <path d=${p} fill="url(#copper)" />
          <${mn} stones=${i.filter(h=>h.in_boat)} outline=${n.boat} />
          <path d="M${-f} ${-g}H${f}" stroke="#e6b868" stroke-opacity="0.45" stroke-width="0.7" />
          <path d=${p} fill="none" stroke="var(--brass)" stroke-width="2" stroke-linecap="round" />
        </g>
        <g class="eased" opacity=${r==="swamped"?.5:0}>${v("#2b83b0")}</g>
      </g>
      <${mo} ...${e} />
    </svg>
  `}var Ke="/api/sim/vessel",fo=[4,8,20,60],$n=[30,100,500],hn=6,ho=180,go={floats:"The Boat floats",grounded:"The Boat is aground",swamped:"The Boat has sunk"};function gn({boat:e,stones:t,outlines:n,level_mm:o,tray_g:s,plugged:r}){let i=t.filter(u=>u.in_boat).length,l=Math.round(n.vessel.at(-1)[1]-o);return[`${go[e]}, with ${le(i,"stone").toLowerCase()}.`,l>0?`The water is ${l} mm under the rim.`:"The water is at the rim.",s>=1&&`${Math.round(s)} g ran into the tray.`,!r&&"The pod is unplugged."].filter(Boolean).join(" ")}function $o({pour:e,disabled:t}){let[n,o]=w(!1),s=k(!1),r=()=>o(!1),i=p=>p.key===" "||p.key==="Enter";C(()=>{if(!n||t)return;let p=setInterval(()=>e(hn),ho);return addEventListener("blur",r),()=>{clearInterval(p),removeEventListener("blur",r)}},[n,t]);function l(){e(hn),o(!0)}function u(p){p.button===0&&(s.current=!0,p.currentTarget.setPointerCapture(p.pointerId),l())}function c(p){i(p)&&(p.preventDefault(),p.repeat||l())}function _(){s.current||e($n[0]),s.current=!1}return m`
    <button type="button" class="button hold ${n?"primary":""}" aria-disabled=${t}
      onPointerDown=${u} onLostPointerCapture=${r} onBlur=${r}
      onKeyDown=${c} onKeyUp=${p=>i(p)&&(p.preventDefault(),r())}
      onClick=${_} onContextMenu=${p=>p.preventDefault()}>Hold to pour</button>
  `}function xn({live:e}){let{view:t}=ae(`${Ke}/live`,Ke),[n,o]=w(""),s=k(Promise.resolve()),r=k("");function i(c,_){e&&(s.current=s.current.then(()=>Je(Ke,{do:c,grams:_})).then(()=>o(""),p=>o(p.message)))}let l=(c,_,p,a)=>m`
    <button type="button" class="button" aria-label=${a} aria-disabled=${!e}
      onClick=${()=>i(_,p)}>${c}</button>
  `,u=(c,_)=>m`
    <div class="deeds" role="group" aria-label=${c}><h3>${c}</h3><div>${_}</div></div>
  `;return t&&!t.pouring&&!t.spilling&&(r.current=gn(t)),m`
    <section class="card vessel" aria-labelledby="vessel-title">
      <h2 id="vessel-title">The Vessel and the Boat</h2>
      ${t?m`<${fn} scene=${t} label="The bowls in section, on a weight sensor above a tray" />`:m`<div class="bowls"></div>`}
      <p class="state" aria-hidden="true">${t&&gn(t)}</p>
      <p class="spoken" aria-live="polite">${r.current}</p>
      ${u("Stones",[...fo.map(c=>l(`${c} g`,"stone",c,`Drop a stone of ${c} g`)),l("Miss","miss",void 0,"Miss the Boat"),l("Fish out","remove",void 0,"Fish out a stone")])}
      ${u("Water",[m`<${$o} pour=${c=>i("pour",c)} disabled=${!e} />`,...$n.map(c=>l(`${c} g`,"pour",c,`Pour ${c} g`))])}
      ${u("Table",[l("Bump","bump"),t?.plugged===!1?l("Plug in","plug"):l("Unplug","unplug"),l("Fresh bowls","reset")])}
      <p class="error" role="alert">${n}</p>
      <p class="muted note">The sensor cannot feel a miss or a sinking: step to those with SCALE.</p>
    </section>
  `}var xo=["drop","rattle","clear","bell"],vn={ring:Array(6).fill([0,0,0]),screen:"",contrast:255,lamp:!1,dice:[]},vo={connecting:"Connecting",live:"Live",offline:"Offline",unpaired:"Not paired"},he={...vn,...se("/api/sim/live"),status:"connecting",volume:100,down:new Set};function ge(e){he={...he,...e},ht(m`<${So} ...${he} />`,document.getElementById("app"))}var $e=new ie("sim"),xe=new de(e=>yo.send(e),e=>ge({down:e})),yo=Pe("/api/sim/live",{probe:"/api/sim/dice",onMessage({sounds:e=[],...t}){ge(t);for(let n of e)$e.play(n,he.volume)},onStatus(e){xe.releaseAll(),ge(e==="live"?{status:e}:{...vn,status:e})}});function bo({status:e,refusal:t}){return m`
    <div role="alert">
      ${t&&m`<p class="banner">${t}</p>`}
      ${e==="offline"&&m`
        <p class="banner">
          <strong>The simulator is offline.</strong> This page reconnects by itself
          once <code>tensionclock sim</code> is running again.
        </p>
      `}
      ${e==="unpaired"&&m`
        <p class="banner">
          <strong>This browser is not paired.</strong> To pair it, open the link
          that <code>tensionclock sim</code> printed in its terminal.
        </p>
      `}
    </div>
  `}function wo({shown:e,view:t}){return m`
    <p class="caption" role="status">
      ${e&&t&&m`
        <span class="muted" key=${t.news.beat}>${jt(t)}</span> <span>${Oe(t)}</span>
      `}
    </p>
  `}function ko(){let[e,t]=w($e.muted);return m`<button type="button" class="button" aria-pressed=${e} onClick=${()=>t($e.muted=!e)}>Mute</button>`}function So({status:e,ring:t,screen:n,contrast:o,lamp:s,dice:r,down:i}){let[l,u]=w(null),[c,_]=w(""),{view:p}=ae("/api/live"),a=p?.mode==="overflow",d=k(),f=e==="live",g=O(()=>m`<${xn} live=${f} />`,[f]);return C(()=>{if(f)for(let $ of xo)$e.load($)},[f]),C(()=>_(""),[p?.news.beat,e]),m`
    <header class="masthead">
      <h1>Tension Clock <small>Simulator</small></h1>
      <nav aria-label="Other pages">
        <a href="/gm" target="_blank">GM console</a>
        <a href="/" target="_blank">Players' view</a>
      </nav>
      <span class="status ${e}">${vo[e]}</span>
      <${sn} view=${p} live=${f} onError=${_} />
      <${ko} />
    </header>
    <${bo} status=${e} refusal=${c} />
    <main class=${a?"overflow":""}>
      <section class="tabletop" aria-label="The box">
        <div class="box" ref=${d}>
          <div class="plate">
            <${on} pixels=${t} />
            <${rn} bits=${n} contrast=${o} />
            <${qt} holds=${xe} down=${i} live=${f} pair=${l} setPair=${u} />
          </div>
          <${Qt} lit=${s} />
        </div>
        <${wo} shown=${f||e==="connecting"} view=${p} />
        <${zt} pair=${l} setPair=${u} />
      </section>
      ${a&&g}
      <${Xt} overflow=${a} holds=${xe} live=${f} onTry=${()=>d.current.scrollIntoView({block:"nearest"})} />
      ${!a&&m`<${Jt} queue=${r} live=${f} />`}
    </main>
  `}Vt(xe);ge({});

/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var G=class extends Error{constructor(t,n,o){super(o),this.status=t,this.code=n}},ze=e=>e instanceof Blob||typeof e=="string";function gn(e,t){return e===void 0?{}:ze(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function W(e,t,n,o=ze(n)?12e4:8e3,s={}){let r,a;try{let _=AbortSignal.timeout(o);r=await fetch(t,{method:e,cache:"no-store",signal:_,...gn(n,s)});let p=await r.text();a=r.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new G(0,"offline","The box did not answer. Check that it is running.")}if(r.ok)return a;let{code:l="failed",message:u=`The box answered ${r.status}.`,plain:c}=a?.error??{};throw new G(r.status,l,c??u)}var V=e=>W("GET",e);var qe=(e,t)=>W("PUT",e,t),Ke=(e,t)=>W("POST",e,t);function Ze(e,t={},n=8e3,o={}){return W("POST","/api/commands",{request_id:$n(),...t,type:e},n,o)}function $n(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var xn=JSON.parse(document.getElementById("preloaded").textContent),j=e=>xn[e]??null,Ye=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),vn=Ye(document);async function Je(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&Ye(new DOMParser().parseFromString(e,"text/html"))!==vn&&location.reload()}var Qe=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var a=t[r++],l=t[r]?(t[0]|=a?1:2,n[t[r++]]):t[++r];a===3?o[0]=l:a===4?o[1]=Object.assign(o[1]||{},l):a===5?(o[1]=o[1]||{})[t[++r]]=l:a===6?o[1][t[++r]]+=l+"":a?(s=e.apply(l,Qe(e,l,n,["",null])),o.push(s),l[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(l)}return o},Xe=new Map;function et(e){var t=Xe.get(this);return t||(t=new Map,Xe.set(this,t)),(t=Qe(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,a="",l="",u=[0],c=function(i){r===1&&(i||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,i,a):r===3&&(i||a)?(u.push(3,i,a),r=2):r===2&&a==="..."&&i?u.push(4,i,0):r===2&&a&&!i?u.push(5,0,!0,a):r>=5&&((a||!i&&r===5)&&(u.push(r,0,a,s),r=6),i&&(u.push(r,i,0,s),r=6)),a=""},_=0;_<n.length;_++){_&&(r===1&&c(),c(_));for(var p=0;p<n[_].length;p++)o=n[_][p],r===1?o==="<"?(c(),u=[u],r=3):a+=o:r===4?a==="--"&&o===">"?(r=1,a=""):a=o+a[0]:l?o===l?l="":a+=o:o==='"'||o==="'"?l=o:o===">"?(c(),r=1):r&&(o==="="?(r=5,s=a,a=""):o==="/"&&(r<5||n[_][p+1]===">")?(c(),r===3&&(u=u[0]),r=u,(u=u[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(c(),r=2):a+=o),r===3&&a==="!--"&&(r=4,u=u[0])}return c(),u})(e)),t),arguments,[])).length>1?t:t[0]}var Q,x,st,yn,A,tt,at,it,ye,q,H,lt,ke,be,we,bn,Y={},J=[],wn=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,ee=Array.isArray;function M(e,t){for(var n in t)e[n]=t[n];return e}function Se(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Te(e,t,n){var o,s,r,a={};for(r in t)r=="key"?o=t[r]:r=="ref"?s=t[r]:a[r]=t[r];if(arguments.length>2&&(a.children=arguments.length>3?Q.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(r in e.defaultProps)a[r]===void 0&&(a[r]=e.defaultProps[r]);return K(e,a,o,s,null)}function K(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:s??++st,__i:-1,__u:0};return s==null&&x.vnode!=null&&x.vnode(r),r}function te(e){return e.children}function Z(e,t){this.props=e,this.context=t}function L(e,t){if(t==null)return e.__?L(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?L(e):null}function kn(e){if(e.__P&&e.__d){var t=e.__v,n=t.__e,o=[],s=[],r=M({},t);r.__v=t.__v+1,x.vnode&&x.vnode(r),Ee(e.__P,r,t,e.__n,e.__P.namespaceURI,32&t.__u?[n]:null,o,n??L(t),!!(32&t.__u),s),r.__v=t.__v,r.__.__k[r.__i]=r,dt(o,r,s),t.__e=t.__=null,r.__e!=n&&ct(r)}}function ct(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),ct(e)}function nt(e){(!e.__d&&(e.__d=!0)&&A.push(e)&&!X.__r++||tt!=x.debounceRendering)&&((tt=x.debounceRendering)||at)(X)}function X(){try{for(var e,t=1;A.length;)A.length>t&&A.sort(it),e=A.shift(),t=A.length,kn(e)}finally{A.length=X.__r=0}}function ut(e,t,n,o,s,r,a,l,u,c,_){var p,i,d,h,g,$,v=o&&o.__k||J,m=t.length;for(u=Sn(n,t,v,u,m),p=0;p<m;p++)(d=n.__k[p])!=null&&(i=d.__i!=-1&&v[d.__i]||Y,d.__i=p,$=Ee(e,d,i,s,r,a,l,u,c,_),h=d.__e,d.ref&&i.ref!=d.ref&&(i.ref&&Me(i.ref,null,d),_.push(d.ref,d.__c||h,d)),g==null&&h!=null&&(g=h),4&d.__u?(u=_t(d,u,e),i.__e&&(i.__e=null)):typeof d.type=="function"&&$!==void 0?u=$:h&&(u=h.nextSibling),d.__u&=-7);return n.__e=g,u}function Sn(e,t,n,o,s){var r,a,l,u,c,_=n.length,p=_,i=0;for(e.__k=new Array(s),r=0;r<s;r++)(a=t[r])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=e.__k[r]=K(null,a,null,null,null):ee(a)?a=e.__k[r]=K(te,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[r]=K(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):e.__k[r]=a,u=r+i,a.__=e,a.__b=e.__b+1,l=null,(c=a.__i=Tn(a,n,u,p))!=-1&&(p--,(l=n[c])&&(l.__u|=2)),l==null||l.__v==null?(c==-1&&(s>_?i--:s<_&&i++),typeof a.type!="function"&&(a.__u|=4)):c!=u&&(c==u-1?i--:c==u+1?i++:(c>u?i--:i++,a.__u|=4))):e.__k[r]=null;if(p)for(r=0;r<_;r++)(l=n[r])!=null&&(2&l.__u)==0&&(l.__e==o&&(o=L(l)),mt(l,l));return o}function _t(e,t,n){var o,s;if(typeof e.type=="function"){for(o=e.__k,s=0;o&&s<o.length;s++)o[s]&&(o[s].__=e,t=_t(o[s],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=L(e)),t=n.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Tn(e,t,n,o){var s,r,a,l=e.key,u=e.type,c=t[n],_=c!=null&&(2&c.__u)==0;if(c===null&&l==null||_&&l==c.key&&u==c.type)return n;if(o>(_?1:0)){for(s=n-1,r=n+1;s>=0||r<t.length;)if((c=t[a=s>=0?s--:r++])!=null&&(2&c.__u)==0&&l==c.key&&u==c.type)return a}return-1}function ot(e,t,n){t[0]=="-"?e.setProperty(t,n??""):e[t]=n==null?"":typeof n!="number"||wn.test(t)?n:n+"px"}function z(e,t,n,o,s){var r,a;e:if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||ot(e.style,t,"");if(n)for(t in n)o&&n[t]==o[t]||ot(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")r=t!=(t=t.replace(lt,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusIn"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+r]=n,n?o?n[H]=o[H]:(n[H]=ke,e.addEventListener(t,r?we:be,r)):e.removeEventListener(t,r?we:be,r);else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n))}}function rt(e){return function(t){if(this.l){var n=this.l[t.type+e];if(t[q]==null)t[q]=ke++;else if(t[q]<n[H])return;return n(x.event?x.event(t):t)}}}function Ee(e,t,n,o,s,r,a,l,u,c){var _,p,i,d,h,g,$,v,m,T,R,P,U,je,F,ve,E=t.type;if(t.constructor!==void 0)return null;128&n.__u&&(u=!!(32&n.__u),r=[l=t.__e=n.__e]),(_=x.__b)&&_(t);e:if(typeof E=="function"){p=a.length;try{if(m=t.props,T=E.prototype&&E.prototype.render,R=(_=E.contextType)&&o[_.__c],P=_?R?R.props.value:_.__:o,n.__c?v=(i=t.__c=n.__c).__=i.__E:(T?t.__c=i=new E(m,P):(t.__c=i=new Z(m,P),i.constructor=E,i.render=Mn),R&&R.sub(i),i.state||(i.state={}),i.__n=o,d=i.__d=!0,i.__h=[],i._sb=[]),T&&i.__s==null&&(i.__s=i.state),T&&E.getDerivedStateFromProps!=null&&(i.__s==i.state&&(i.__s=M({},i.__s)),M(i.__s,E.getDerivedStateFromProps(m,i.__s))),h=i.props,g=i.state,i.__v=t,d)T&&E.getDerivedStateFromProps==null&&i.componentWillMount!=null&&i.componentWillMount(),T&&i.componentDidMount!=null&&i.__h.push(i.componentDidMount);else{if(T&&E.getDerivedStateFromProps==null&&m!==h&&i.componentWillReceiveProps!=null&&i.componentWillReceiveProps(m,P),t.__v==n.__v||!i.__e&&i.shouldComponentUpdate!=null&&i.shouldComponentUpdate(m,i.__s,P)===!1){t.__v!=n.__v&&(i.props=m,i.state=i.__s,i.__d=!1),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(N){N&&(N.__=t)}),J.push.apply(i.__h,i._sb),i._sb=[],i.__h.length&&a.push(i),l=L(n);break e}i.componentWillUpdate!=null&&i.componentWillUpdate(m,i.__s,P),T&&i.componentDidUpdate!=null&&i.__h.push(function(){i.componentDidUpdate(h,g,$)})}if(i.context=P,i.props=m,i.__P=e,i.__e=!1,U=x.__r,je=0,T)i.state=i.__s,i.__d=!1,U&&U(t),_=i.render(i.props,i.state,i.context),J.push.apply(i.__h,i._sb),i._sb=[];else do i.__d=!1,U&&U(t),_=i.render(i.props,i.state,i.context),i.state=i.__s;while(i.__d&&++je<25);i.state=i.__s,i.getChildContext!=null&&(o=M(M({},o),i.getChildContext())),T&&!d&&i.getSnapshotBeforeUpdate!=null&&($=i.getSnapshotBeforeUpdate(h,g)),F=_!=null&&_.type===te&&_.key==null?ft(_.props.children):_,l=ut(e,ee(F)?F:[F],t,n,o,s,r,a,l,u,c),i.base=t.__e,t.__u&=-161,i.__h.length&&a.push(i),v&&(i.__E=i.__=null)}catch(N){if(a.length=p,t.__v=null,u||r!=null){if(N.then){for(t.__u|=u?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;r!=null&&(r[r.indexOf(l)]=null),t.__e=l}else if(r!=null)for(ve=r.length;ve--;)Se(r[ve])}else t.__e=n.__e;t.__k==null&&(t.__k=n.__k||[]),N.then||pt(t),x.__e(N,t,n)}}else r==null&&t.__v==n.__v?(t.__k=n.__k,t.__e=n.__e):l=t.__e=En(n.__e,t,n,o,s,r,a,u,c);return(_=x.diffed)&&_(t),128&t.__u?void 0:l}function pt(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(pt))}function dt(e,t,n){for(var o=0;o<n.length;o++)Me(n[o],n[++o],n[++o]);x.__c&&x.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){x.__e(r,s.__v)}})}function ft(e){return typeof e!="object"||e==null||e.__b>0?e:ee(e)?e.map(ft):e.constructor!==void 0?null:M({},e)}function En(e,t,n,o,s,r,a,l,u){var c,_,p,i,d,h,g,$=n.props||Y,v=t.props,m=t.type;if(m=="svg"?s="http://www.w3.org/2000/svg":m=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r!=null){for(c=0;c<r.length;c++)if((d=r[c])&&"setAttribute"in d==!!m&&(m?d.localName==m:d.nodeType==3)){e=d,r[c]=null;break}}if(e==null){if(m==null)return document.createTextNode(v);e=document.createElementNS(s,m,v.is&&v),l&&(x.__m&&x.__m(t,r),l=!1),r=null}if(m==null)$===v||l&&e.data==v||(e.data=v);else{if(r=m=="textarea"&&v.defaultValue!=null?null:r&&Q.call(e.childNodes),!l&&r!=null)for($={},c=0;c<e.attributes.length;c++)$[(d=e.attributes[c]).name]=d.value;for(c in $)d=$[c],c=="dangerouslySetInnerHTML"?p=d:c=="children"||c in v||c=="value"&&"defaultValue"in v||c=="checked"&&"defaultChecked"in v||z(e,c,null,d,s);for(c in v)d=v[c],c=="children"?i=d:c=="dangerouslySetInnerHTML"?_=d:c=="value"?h=d:c=="checked"?g=d:l&&typeof d!="function"||$[c]===d||z(e,c,d,$[c],s);if(_)l||p&&(_.__html==p.__html||_.__html==e.innerHTML)||(e.innerHTML=_.__html),t.__k=[];else if(p&&(e.innerHTML=""),ut(t.type=="template"?e.content:e,ee(i)?i:[i],t,n,o,m=="foreignObject"?"http://www.w3.org/1999/xhtml":s,r,a,r?r[0]:n.__k&&L(n,0),l,u),r!=null)for(c=r.length;c--;)Se(r[c]);l&&m!="textarea"||(c="value",m=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[c]||m=="progress"&&!h||m=="option"&&h!=$[c])&&z(e,c,h,$[c],s),c="checked",g!=null&&g!=e[c]&&z(e,c,g,$[c],s))}return e}function Me(e,t,n){try{if(typeof e=="function"){var o=typeof e.__u=="function";o&&e.__u(),o&&t==null||(e.__u=e(t))}else e.current=t}catch(s){x.__e(s,n)}}function mt(e,t,n){var o,s;if(x.unmount&&x.unmount(e),(o=e.ref)&&(o.current&&o.current!=e.__e||Me(o,null,t)),(o=e.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(r){x.__e(r,t)}o.base=o.__P=o.__n=null}if(o=e.__k)for(s=0;s<o.length;s++)o[s]&&mt(o[s],t,n||typeof e.type!="function");n||Se(e.__e),e.__c=e.__=e.__e=void 0}function Mn(e,t,n){return this.constructor(e,n)}function ht(e,t,n){var o,s,r,a;t==document&&(t=document.documentElement),x.__&&x.__(e,t),s=(o=typeof n=="function")?null:n&&n.__k||t.__k,r=[],a=[],Ee(t,e=(!o&&n||t).__k=Te(te,null,[e]),s||Y,Y,t.namespaceURI,!o&&n?[n]:s?null:t.firstChild?Q.call(t.childNodes):null,r,!o&&n?n:s?s.__e:t.firstChild,o,a),dt(r,e,a),e.props.children=null}Q=J.slice,x={__e:function(e,t,n,o){for(var s,r,a;t=t.__;)if((s=t.__c)&&!s.__)try{if((r=s.constructor)&&r.getDerivedStateFromError!=null&&(s.setState(r.getDerivedStateFromError(e)),a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(e,o||{}),a=s.__d),a)return s.__E=s}catch(l){e=l}throw e}},st=0,yn=function(e){return e!=null&&e.constructor===void 0},Z.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=M({},this.state),typeof e=="function"&&(e=e(M({},n),this.props)),e&&M(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),nt(this))},Z.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),nt(this))},Z.prototype.render=te,A=[],at=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,it=function(e,t){return e.__v.__b-t.__v.__b},X.__r=0,ye=Math.random().toString(8),q="__d"+ye,H="__a"+ye,lt=/(PointerCapture)$|Capture$/i,ke=0,be=rt(!1),we=rt(!0),bn=0;var I,y,Ae,gt,oe=0,St=[],b=x,$t=b.__b,xt=b.__r,vt=b.diffed,yt=b.__c,bt=b.unmount,wt=b.__;function re(e,t){b.__h&&b.__h(y,e,oe||t),oe=0;var n=y.__H||(y.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function k(e){return oe=1,An(Tt,e)}function An(e,t,n){var o=re(I++,2);if(o.t=e,!o.__c&&(o.__=[n?n(t):Tt(void 0,t),function(l){var u=o.__N?o.__N[0]:o.__[0],c=o.t(u,l);u!==c&&(o.__N=[c,o.__[1]],o.__c.setState({}))}],o.__c=y,!y.__f)){var s=function(l,u,c){if(!o.__c.__H)return!0;var _=!1,p=o.__c.props!==l;if(o.__c.__H.__.some(function(d){if(d.__N){_=!0;var h=d.__[0];d.__=d.__N,d.__N=void 0,h!==d.__[0]&&(p=!0)}}),r){var i=r.call(this,l,u,c);return _?i||p:i}return!_||p};y.__f=!0;var r=y.shouldComponentUpdate,a=y.componentWillUpdate;y.componentWillUpdate=function(l,u,c){if(this.__e){var _=r;r=void 0,s(l,u,c),r=_}a&&a.call(this,l,u,c)},y.shouldComponentUpdate=s}return o.__N||o.__}function C(e,t){var n=re(I++,3);!b.__s&&Pe(n.__H,t)&&(n.__=e,n.u=t,y.__H.__h.push(n))}function se(e,t){var n=re(I++,4);!b.__s&&Pe(n.__H,t)&&(n.__=e,n.u=t,y.__h.push(n))}function w(e){return oe=5,O(function(){return{current:e}},[])}function O(e,t){var n=re(I++,7);return Pe(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function Cn(){for(var e;e=St.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ne),t.__h.some(Ce),t.__h=[]}catch(n){t.__h=[],b.__e(n,e.__v)}}}b.__b=function(e){y=null,$t&&$t(e)},b.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),wt&&wt(e,t)},b.__r=function(e){xt&&xt(e),I=0;var t=(y=e.__c).__H;t&&(Ae===y?(t.__h=[],y.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(t.__h.some(ne),t.__h.some(Ce),t.__h=[],I=0)),Ae=y},b.diffed=function(e){vt&&vt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(St.push(t)!==1&&gt===b.requestAnimationFrame||((gt=b.requestAnimationFrame)||Pn)(Cn)),t.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Ae=y=null},b.__c=function(e,t){t.some(function(n){try{n.__h.some(ne),n.__h=n.__h.filter(function(o){return!o.__||Ce(o)})}catch(o){t.some(function(s){s.__h&&(s.__h=[])}),t=[],b.__e(o,n.__v)}}),yt&&yt(e,t)},b.unmount=function(e){bt&&bt(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(o){try{ne(o)}catch(s){t=s}}),n.__H=void 0,t&&b.__e(t,n.__v))};var kt=typeof requestAnimationFrame=="function";function Pn(e){var t,n=function(){clearTimeout(o),kt&&cancelAnimationFrame(t),setTimeout(e)},o=setTimeout(n,35);kt&&(t=requestAnimationFrame(n))}function ne(e){var t=y,n=e.__c;typeof n=="function"&&(e.__c=void 0,n()),y=t}function Ce(e){var t=y;e.__c=e.__(),y=t}function Pe(e,t){return!e||e.length!==t.length||t.some(function(n,o){return n!==e[o]})}function Tt(e,t){return typeof t=="function"?t(e):t}var f=et.bind(Te);var Et=250,Ln=3e3,Mt=1500,Nn=8e3,In=2e4;function Le(e,{onMessage:t,onStatus:n=()=>{},probe:o}){let s=null,r=[],a=Et,l=0,u=(g,$)=>r.push(setTimeout($,g));function c(){r.forEach(clearTimeout),r=[]}function _(){l+=1,c(),s&&(s.onopen=s.onmessage=s.onclose=null,s.close(),s=null)}function p(){_(),s=new WebSocket(location.origin.replace(/^http/,"ws")+e),u(Mt,()=>l>1&&n("offline")),u(Nn,i),s.onopen=()=>{c(),r.push(setInterval(()=>s.send(new Uint8Array(1)),In)),a=Et,n("live"),l>1&&Je()},s.onmessage=g=>t(JSON.parse(g.data)),s.onclose=i}async function i(){_();let g=l;u(Mt,()=>n("offline"));let $=o&&await V(o).then(()=>!1,v=>v.status===401);g===l&&(c(),n($?"unpaired":"offline"),!$&&(u(a,p),a=Math.min(a*2,Ln)))}let d=new AbortController,h=(g,$)=>addEventListener(g,$,{signal:d.signal});return h("visibilitychange",()=>document.hidden||p()),h("pageshow",g=>g.persisted&&p()),h("online",p),h("offline",p),h("focus",()=>s||p()),p(),{send(g){return s?.readyState!==WebSocket.OPEN?!1:(s.send(JSON.stringify(g)),!0)},reopen:p,close(){d.abort(),_()}}}function ae(e,t){let[n,o]=k(j(e)),[s,r]=k("connecting");return C(()=>Le(e,{onMessage:o,onStatus:r,probe:t}).close,[e,t]),{view:n,status:s}}var B=["add","roll","clear","scale"],At=["drop","rattle","clear","bell","hit","reveal","refusal","kindle","ended","splash","stone","failure","ending_sank","ending_overflowed","ending_both","gain","pay","mark","complete","fortune","spend","offer"];var Ct=[128,64],Pt={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]};var Lt=2.2,Nt=60,It=6;var Ot=2.5;function Dt(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function Rt(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var On=1e3,ie=class{#n=new Map;#e=null;#o=null;#t;#r;constructor(t,{muted:n=!1}={}){this.#r=`${t}.muted`,this.#t=Dt(this.#r)??n;for(let o of["mousedown","pointerup","keydown","click"])addEventListener(o,()=>this.#t||this.wake(),{capture:!0})}get muted(){return this.#t}set muted(t){this.#t=t,t||this.wake(),this.#o&&(this.#o.gain.value=t?0:1),Rt(this.#r,t)}wake(){this.#e||(this.#e=new AudioContext({latencyHint:"interactive"}),this.#o=new GainNode(this.#e,{gain:this.#t?0:1}),this.#o.connect(this.#e.destination)),this.#e.state!=="running"&&this.#e.resume().catch(()=>{})}loadAll(){At.forEach(t=>this.load(t))}load(t){if(!this.#n.has(t)){let n=fetch(`/sounds/${encodeURIComponent(t)}.wav`).then(o=>o.arrayBuffer()).then(o=>new OfflineAudioContext(1,1,48e3).decodeAudioData(o)).catch(()=>(this.#n.delete(t),null));this.#n.set(t,n)}return this.#n.get(t)}async play(t,n=100){if(this.#t||!this.#e)return;let o=performance.now(),[s]=await Promise.all([this.load(t),this.#e.resume().catch(()=>{})]);if(!s||performance.now()-o>On)return;let r=new AudioBufferSourceNode(this.#e,{buffer:s});r.connect(new GainNode(this.#e,{gain:n/100})).connect(this.#o),r.start()}};var Dn=(e,t,n=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:n}`,le=(e,t,n=`${t}s`)=>e?Dn(e,t,n):`No ${n}`,Ne=e=>le(e,"die","dice");var Ut=e=>`${Math.round(e*100)}%`;function Rn({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function Ht(e){return e?`Overflow. ${`The water is ${Ut(e.water)} of the way to the rim, and the Boat ${Ut(e.boat)} of the way to sinking.`} ${Rn(e)}`.trim():"Overflow. No game yet."}var Bt=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),Ie=e=>e.mode==="overflow"?Ht(e.overflow):Bt([e.label,e.detail,Ne(e.dice),e.paused&&"Paused"]),Un=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,Ft=e=>Bt(e.news.items.filter(t=>!Un(t,e)).map(t=>t.text));function Hn({key:e,code:t}){let n=/^(?:Digit|Numpad)([1-4])$/.exec(t);return n?B[n[1]-1]:B.find(o=>o[0]===e?.toLowerCase())}var ce=e=>`key ${e.code}`;function Gt(e){addEventListener("keydown",t=>{t.key==="Meta"&&e.releaseAll();let n=Hn(t);!n||t.ctrlKey||t.metaKey||t.altKey||(t.preventDefault(),t.repeat||e.press(ce(t),n))}),addEventListener("keyup",t=>e.release(ce(t))),addEventListener("blur",()=>e.releaseAll()),addEventListener("visibilitychange",()=>document.hidden&&e.releaseAll())}var Bn=90,Wt=e=>e.key===" "||e.key==="Enter";function Fn({name:e,down:t,picked:n,live:o,press:s,release:r}){let a=w(!1),l=i=>r(`pointer ${i.pointerId}`);function u(i){i.button===0&&(a.current=!0,i.currentTarget.setPointerCapture(i.pointerId),s(`pointer ${i.pointerId}`,e))}function c(i){Wt(i)&&(i.preventDefault(),i.repeat||s(ce(i),e))}function _(i){let d=a.current&&(i.detail>0||i.pointerType);a.current=!1,!d&&(s(`click ${e}`,e),setTimeout(()=>r(`click ${e}`),Bn))}let p=e[0].toUpperCase();return f`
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
      onKeyUp=${i=>Wt(i)&&i.preventDefault()}
      onClick=${_}
      onContextMenu=${i=>i.preventDefault()}
    >
      <span class="collar"><span class="cap"></span></span>
      <span class="legend">${e} <kbd>${p}</kbd></span>
    </button>
  `}function Vt({holds:e,down:t,live:n,pair:o,setPair:s}){function r(a,l){if(!o)return e.press(a,l);if(o.length===0)return s([l]);if(o[0]===l)return s([]);s(null),e.press(a,o[0],l)}return f`
    <div class="buttons" role="group" aria-label="The box's buttons">
      ${B.map(a=>f`
        <${Fn}
          name=${a}
          down=${t.has(a)}
          picked=${o?.includes(a)}
          live=${n}
          press=${r}
          release=${l=>e.release(l)}
        />
      `)}
    </div>
  `}function jt({pair:e,setPair:t}){let n="Tap, hold or press two together, by key or by touch.";return e&&(n="Pick the first button."),e?.length&&(n=`Now press the one that goes with ${e[0].toUpperCase()}.`),f`
    <div class="chord-help">
      <p class="muted" aria-live="polite">${n}</p>
      <button type="button" class="button" aria-pressed=${!!e} onClick=${()=>t(e?null:[])}>
        Two at once
      </button>
    </div>
  `}var or=[...Array(It).keys()];var Gn="600 100px Cinzel, Georgia, serif",sr=document.createElement("canvas").getContext("2d");var Wn=document.fonts.load(Gn).catch(()=>{});var ue=90,_e=71,Vn=2.6;function pe(e,t,n){let o=t*Math.PI/3+n*Vn/e;return`${(e*Math.sin(o)).toFixed(2)} ${(-e*Math.cos(o)).toFixed(2)}`}var $r=[0,1,2,3,4,5].map(e=>`M${pe(ue,e,1)}A${ue} ${ue} 0 0 1 ${pe(ue,e+1,-1)}L${pe(_e,e+1,-1)}A${_e} ${_e} 0 0 0 ${pe(_e,e,1)}Z`);var Oe=({face:e})=>f`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Pt[e]?.map(([t,n])=>f`
      <circle cx=${18+9*t} cy=${18+9*n} r=${e===1?5:3.2} />
    `)}
  </svg>
`;var zt="/api/sim/dice";function qt({queue:e,live:t}){let[n,o]=k(""),s=w(Promise.resolve());function r(a){s.current=s.current.then(()=>V(zt)).then(({faces:l})=>qe(zt,{faces:a(l)})).then(()=>o(""),l=>o(l.message))}return f`
    <section class="card forced" aria-labelledby="forced-title">
      <div>
        <h2 id="forced-title">Force the next dice</h2>
        <p class="muted">Any 1 brings a Complication.</p>
      </div>
      <div class="faces">
        ${[1,2,3,4,5,6].map(a=>f`
          <button type="button" aria-label="Force a ${a}" disabled=${!t}
            onClick=${()=>r(l=>[...l,a])}><${Oe} face=${a} /></button>
        `)}
      </div>
      <div class="queue" aria-live="polite">
        <span class="muted">${e.length?"Coming up:":"Nothing is queued, so the dice are random."}</span>
        <ol aria-label="Queued dice">${e.map(a=>f`<li><span role="img" aria-label=${a}><${Oe} face=${a} /></span></li>`)}</ol>
      </div>
      <button type="button" class="button" aria-disabled=${!t||!e.length}
        onClick=${()=>t&&r(()=>[])}>Back to random</button>
      ${n&&f`<p class="error" role="alert">${n}</p>`}
    </section>
  `}var de=class{#n=new Map;#e;#o;#t=null;constructor(t,n){this.#e=t,this.#o=n}get down(){return new Set([...this.#n.values()].flat())}press(t,...n){if(this.#n.has(t))return;let o=this.down,s=n.filter(r=>o.has(r)||this.#e({button:r,down:!0}));this.#n.set(t,s),this.#o(this.down)}release(t){let n=this.#n.get(t);if(!n)return;this.#n.delete(t);let o=this.down;for(let s of n)o.has(s)||this.#e({button:s,down:!1});this.#o(o)}releaseAll(){this.#t=null;for(let t of[...this.#n.keys()])this.release(t)}async play(t){if(this.#t)return;let n=this.#t={};for(let[o,s,r]of t)if(s?this.press(`guide ${o}`,o):this.release(`guide ${o}`),r&&await new Promise(a=>setTimeout(a,r)),this.#t!==n)return;this.#t=null}},De=(e,t)=>[[e,!0,t],[e,!1,0]],Re=e=>De(e,90),Kt=(e,t)=>[[e,!0,60],...Re(t),[e,!1,0]];var He=1*1e3+300,zn=He+2200,S=(e,t)=>({does:t,buttons:[e],steps:Re(e)}),D=(e,t,n=He)=>({does:t,buttons:[e],steps:De(e,n)}),Ue=(e,t,n)=>({does:n,buttons:[e,t],steps:Kt(e,t)}),qn=[{title:"Tap",gestures:[S("add","Add a die; the sixth rolls all"),S("roll","Roll the dice and keep them"),S("clear","Roll, then empty the pool"),S("scale","Choose the next clock or scale")]},{title:"Hold for a second",gestures:[D("add","Let time pass"),D("roll","Peek at the secret roll",zn),D("clear","Undo"),D("scale","Open the menu")]},{title:"Press together",gestures:[Ue("add","roll","Add a die and roll"),Ue("roll","clear","Reveal a Complication"),Ue("add","scale","Pause or resume")]},{title:"Tap while peeking",gestures:[{does:"Dismiss a Complication",buttons:["clear"],steps:[["roll",!0,He+900],["clear",!0,90],["clear",!1,1200],["roll",!1,0]]}]}],Kn=[{title:"On a player's turn",gestures:[S("scale","Pick the next player"),S("add","Declare Resolve, then drop a stone"),S("roll","Declare Stamina, then pour")]},{title:"Once the move is made",gestures:[S("add","Confirm the outcome shown"),S("roll","Step to another outcome"),S("clear","Call the move off")]},{title:"After a failure or a critical",gestures:[S("scale","Pick who resists"),S("add","Resist, or try for a stone"),S("clear","Let it stand")]},{title:"Hold for a second",gestures:[D("clear","Undo"),D("scale","Empty a glass, end the game or calibrate")]}];function Zt({overflow:e,holds:t,live:n,onTry:o}){let[s,r]=k(null);async function a(u){s||!n||(r(u),o(),await t.play(u.steps),r(null))}let l=u=>f`
    <li>
      <button
        type="button"
        class="gesture ${u===s?"playing":""}"
        aria-disabled=${!n||!!s}
        onClick=${()=>a(u)}
      >
        <span class="chips">
          ${u.buttons.map(c=>f`<span class="chip ${c}">${c}</span>${" "}`)}
        </span>
        <span class="does">${u.does}</span>${" "}
        <span class="try">Try</span>
      </button>
    </li>
  `;return f`
    <section class="card guide" aria-labelledby="guide-title">
      <h2 id="guide-title">Gestures</h2>
      ${(e?Kn:qn).map(({title:u,gestures:c})=>f`
        <h3>${u}</h3>
        <ul aria-label=${u}>${c.map(l)}</ul>
      `)}
      <p class="muted">
        ${e&&"With no game under way, ADD starts one. "}
        In a menu, SCALE is next, ROLL is previous, ADD chooses and CLEAR goes back.
      </p>
    </section>
  `}var Zn=255*Nt/100,Yt=480,Jt=96,Be=2*Math.PI,Yn=120,Jn=1e3,Xn=matchMedia("(prefers-reduced-motion: reduce)");function Qn(e){let t=Math.max(Zn,...e);return e.map(n=>Math.round(255*(n/t)**(1/Lt)))}function Xt(e){let t=e.getContext("2d"),n=e.width/2;return t.setTransform(n,0,0,n,n,n),t.clearRect(-1,-1,2,2),t}function fe(e,t,n,o,s,r){e.beginPath(),e.arc(0,0,o,(t-.25)*Be,(n-.25)*Be),e.lineWidth=s,e.strokeStyle=r,e.stroke()}function eo(e,t,n){let o=Xt(e),s=Xt(t);n.map(Qn).forEach(([r,a,l],u)=>{let c=u/n.length,_=(u+1)/n.length,p=(Math.max(r,a,l)/255)**2;fe(o,c,_,.8,.3,`rgb(${r} ${a} ${l})`),fe(s,c,_,.8,.4,`rgb(${r} ${a} ${l} / ${p})`);let i=(c+_)/2*Be,[d,h]=[.8*Math.sin(i),-.8*Math.cos(i)],g=o.createRadialGradient(d,h,0,d,h,Math.min(.36,2.4/n.length));g.addColorStop(0,`rgb(255 255 255 / ${.6*p})`),g.addColorStop(1,"rgb(255 255 255 / 0)"),fe(o,c,_,.8,.3,g)}),o.globalCompositeOperation="destination-out";for(let r=0;r<6;r++)fe(o,r/6-.005,r/6+.005,.8,.34,"#000");o.globalCompositeOperation="source-over"}function Qt({pixels:e}){let t=w(),n=w(),o=w(0);return se(()=>{function s(){o.current=performance.now(),eo(t.current,n.current,e)}if(!Xn.matches||performance.now()-o.current>Jn)return s();let r=setTimeout(s,Yn);return()=>clearTimeout(r)},[e]),f`
    <div class="ring" role="img" aria-label="The ring of six lights">
      <canvas class="halo" ref=${n} width=${Jt} height=${Jt}></canvas>
      <canvas class="diffuser" ref=${t} width=${Yt} height=${Yt}></canvas>
      <svg class="boss" viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="43" />
        <path d="M-15-24h30M-15 24h30M-11-24c0 16 9 17 9 24s-9 8-9 24M11-24c0 16-9 17-9 24s9 8 9 24" />
        <path class="sand" d="M-7 21c1-5 4-7 7-9 3 2 6 4 7 9zM-5-12h10L0-5z" />
      </svg>
    </div>
  `}var[Fe,Ge]=Ct,to=[214,238,255,255];function no(e,t){let n=atob(t),o=new ImageData(Fe,Ge);for(let s=0;s<Fe*Ge;s++)n.charCodeAt(s>>3)&128>>(s&7)&&o.data.set(to,s*4);e.getContext("2d").putImageData(o,0,0)}function en({bits:e,contrast:t}){let n=w();se(()=>no(n.current,e),[e]);let o=.35+.65*Math.sqrt(t/255);return f`
    <div class="screen" role="img" aria-label="The screen">
      <canvas ref=${n} width=${Fe} height=${Ge} style=${{opacity:o}}></canvas>
    </div>
  `}function tn({view:e,live:t,onError:n}){let o=e?.mode==="overflow";function s(){t&&Ze("set_mode",{mode:o?e.dice_mode:"overflow"}).then(()=>n(""),r=>n(r.message))}return f`
    <button type="button" class="button switch" aria-disabled=${!t} onClick=${s}>
      ${o?"Back to the dice":"Play Overflow"}
    </button>
  `}var nn=.72;function We(e,t){let n=e.findIndex(([l])=>l>=t);if(n<=0)return n?1/0:0;let[[o,s],[r,a]]=e.slice(n-1);return s+(a-s)*(t-o)/(r-o)}var on=(e,t)=>Math.min(We(e.map(([n,o])=>[o,n]),t),e.at(-1)[0]);function rn(e,t,n=0){let o=t.at(-1)[0],s=[];for(let r of e){let a=8*Math.cbrt(3*r.grams/Ot/(4*Math.PI)),l={x:n,y:1/0};for(let u=n;u<o-a;u+=1)for(let c of r.number%2?[u,-u]:[-u,u]){let _=Math.max(We(t,u)+a*.8,We(t,u+a*.8)+a*.45);for(let p of s){let i=((a+p.r)*nn)**2-(c-p.x)**2*nn;i>0&&(_=Math.max(_,p.y+Math.sqrt(i)*.85))}_<l.y&&(l={x:c,y:_})}s.push({...r,...l,r:a})}return s}var sn=["#a39c92","#7e8288","#c2b49b","#8d7b6c","#666d70"],an=-76,oo=34,ro=60,ln=e=>`M${[...e.map(([t,n])=>`${-t} ${-n}`).reverse(),...e.map(([t,n])=>`${t} ${-n}`)].join("L")}`,me=e=>`transform: translateY(${-e}px)`,cn=`M-160 0${"q10 -1.1 20 0t20 0".repeat(9)}`;function un({stones:e,outline:t,clear:n}){return O(()=>rn(e,t,n),[e.map(s=>s.number).join()]).map(({number:s,x:r,y:a,r:l})=>f`
    <g class="stone" key=${s}>
      <g transform="translate(${r} ${-a}) rotate(${s*47%40-20})">
        <ellipse rx=${l*1.08} ry=${l*.8} fill=${sn[s%sn.length]} />
        <ellipse rx=${l*1.08} ry=${l*.8} fill="url(#pebble)" stroke="#0007" stroke-width="0.4" />
      </g>
    </g>
  `)}function so({tray_g:e,plugged:t}){let n=e?Math.min(1.5+e/ro,7):0;return f`
    <rect class="puddle" x="-123" y="30" width="246" height="8" style=${`${me(n)}; opacity: ${n?1:0}`} />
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
  `}function ao({pouring:e,level_mm:t}){return f`
    <path class="stream" d="M${an-7} -122q7 4 7 22V${-t}" opacity=${e?1:0} />
    <g transform="translate(${an-7} -122)">
      <g class="jug ${e?"tipped":""}">
        <path d="M-1.5 7L-4 29h-14l-2.5 -22z" fill="url(#water)" />
        <path d="M0 0L-3.5 30h-15L-22 0" fill="#ffffff10" stroke="#cfe3ea" stroke-opacity="0.75" stroke-linejoin="round" />
      </g>
    </g>
  `}function _n({scene:e,label:t}){let{outlines:n,level_mm:o,boat_bottom_mm:s,boat:r,stones:a,spilling:l,bumps:u,float_up:c}=e,[_,p]=[ln(n.vessel),ln(n.boat)],[i,d]=n.vessel.at(-1),[h,g]=n.boat.at(-1),$=on(n.vessel,d-16)-11,v=m=>f`
    <g clip-path="url(#inside)">
      <g class="eased" style=${me(o)}>
        <g class="swell" key=${`${u} ${a.length} ${e.pouring}`}>
          <path d="${cn}V120H-160z" fill=${m} />
          <path d=${cn} fill="none" stroke="#c9f0ff" stroke-width="0.7" stroke-opacity="0.7" />
        </g>
      </g>
    </g>
  `;return f`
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
      <${so} ...${e} />
      <g class="run-off" opacity=${l?1:0}>
        ${[-1,1].map(m=>f`<path class="stream" d="M${m*(i-2)} ${-d-1}q${m*9} -2 ${m*9} 14V29" />`)}
      </g>
      <g class=${u?`bumped${u%2}`:""}>
        <path d="M-34 7l3 -9h62l3 9z" fill="#a8957a" />
        <path d=${_} fill="none" stroke="url(#glaze)" stroke-width="8" stroke-linejoin="round" />
        <path d=${_} fill="#241e19" />
        ${v("url(#water)")}
        <${un} stones=${a.filter(m=>!m.in_boat)} outline=${n.vessel} clear=${oo} />
        <path d="M${i+2} ${-d}v-5H${$}v22" fill="none" stroke="#b9bec3" stroke-width="1.1" />
        <rect class="eased" x=${$-4} y=${-d+9} width="8" height="7" rx="2"
          fill=${c?"var(--danger)":"#e9e4da"} style=${me(c?9:0)} />
        <g class="eased boat ${r}" style=${me(s)}>
          <path d=${p} fill="url(#copper)" />
          <${un} stones=${a.filter(m=>m.in_boat)} outline=${n.boat} />
          <path d="M${-h} ${-g}H${h}" stroke="#e6b868" stroke-opacity="0.45" stroke-width="0.7" />
          <path d=${p} fill="none" stroke="var(--brass)" stroke-width="2" stroke-linecap="round" />
        </g>
        <g class="eased" opacity=${r==="swamped"?.5:0}>${v("#2b83b0")}</g>
      </g>
      <${ao} ...${e} />
    </svg>
  `}var Ve="/api/sim/vessel",io=[4,8,20,60],fn=[30,100,500],pn=6,lo=180,co={floats:"The Boat floats",grounded:"The Boat is aground",swamped:"The Boat has sunk"};function dn({boat:e,stones:t,outlines:n,level_mm:o,tray_g:s,plugged:r}){let a=t.filter(u=>u.in_boat).length,l=Math.round(n.vessel.at(-1)[1]-o);return[`${co[e]}, with ${le(a,"stone").toLowerCase()}.`,l>0?`The water is ${l} mm under the rim.`:"The water is at the rim.",s>=1&&`${Math.round(s)} g ran into the tray.`,!r&&"The pod is unplugged."].filter(Boolean).join(" ")}function uo({pour:e,disabled:t}){let[n,o]=k(!1),s=w(!1),r=()=>o(!1),a=p=>p.key===" "||p.key==="Enter";C(()=>{if(!n||t)return;let p=setInterval(()=>e(pn),lo);return addEventListener("blur",r),()=>{clearInterval(p),removeEventListener("blur",r)}},[n,t]);function l(){e(pn),o(!0)}function u(p){p.button===0&&(s.current=!0,p.currentTarget.setPointerCapture(p.pointerId),l())}function c(p){a(p)&&(p.preventDefault(),p.repeat||l())}function _(){s.current||e(fn[0]),s.current=!1}return f`
    <button type="button" class="button hold ${n?"primary":""}" aria-disabled=${t}
      onPointerDown=${u} onLostPointerCapture=${r} onBlur=${r}
      onKeyDown=${c} onKeyUp=${p=>a(p)&&(p.preventDefault(),r())}
      onClick=${_} onContextMenu=${p=>p.preventDefault()}>Hold to pour</button>
  `}function mn({live:e}){let{view:t}=ae(`${Ve}/live`,Ve),[n,o]=k(""),s=w(Promise.resolve()),r=w("");function a(c,_){e&&(s.current=s.current.then(()=>Ke(Ve,{do:c,grams:_})).then(()=>o(""),p=>o(p.message)))}let l=(c,_,p,i)=>f`
    <button type="button" class="button" aria-label=${i} aria-disabled=${!e}
      onClick=${()=>a(_,p)}>${c}</button>
  `,u=(c,_)=>f`
    <div class="deeds" role="group" aria-label=${c}><h3>${c}</h3><div>${_}</div></div>
  `;return t&&!t.pouring&&!t.spilling&&(r.current=dn(t)),f`
    <section class="card vessel" aria-labelledby="vessel-title">
      <h2 id="vessel-title">The Vessel and the Boat</h2>
      ${t?f`<${_n} scene=${t} label="The bowls in section, on a weight sensor above a tray" />`:f`<div class="bowls"></div>`}
      <p class="state" aria-hidden="true">${t&&dn(t)}</p>
      <p class="spoken" aria-live="polite">${r.current}</p>
      ${u("Stones",[...io.map(c=>l(`${c} g`,"stone",c,`Drop a stone of ${c} g`)),l("Miss","miss",void 0,"Miss the Boat"),l("Fish out","remove",void 0,"Fish out a stone")])}
      ${u("Water",[f`<${uo} pour=${c=>a("pour",c)} disabled=${!e} />`,...fn.map(c=>l(`${c} g`,"pour",c,`Pour ${c} g`))])}
      ${u("Table",[l("Bump","bump"),t?.plugged===!1?l("Plug in","plug"):l("Unplug","unplug"),l("Fresh bowls","reset")])}
      <p class="error" role="alert">${n}</p>
      <p class="muted note">The sensor cannot feel a miss or a sinking: step to those with ROLL.</p>
    </section>
  `}var _o=["drop","rattle","clear","bell"],hn={ring:Array(6).fill([0,0,0]),screen:"",contrast:255,dice:[]},po={connecting:"Connecting",live:"Live",offline:"Offline",unpaired:"Not paired"},he={...hn,...j("/api/sim/live"),status:"connecting",volume:100,down:new Set};function ge(e){he={...he,...e},ht(f`<${$o} ...${he} />`,document.getElementById("app"))}var $e=new ie("sim"),xe=new de(e=>fo.send(e),e=>ge({down:e})),fo=Le("/api/sim/live",{probe:"/api/sim/dice",onMessage({sounds:e=[],...t}){ge(t);for(let n of e)$e.play(n,he.volume)},onStatus(e){xe.releaseAll(),ge(e==="live"?{status:e}:{...hn,status:e})}});function mo({status:e,refusal:t}){return f`
    <div role="alert">
      ${t&&f`<p class="banner">${t}</p>`}
      ${e==="offline"&&f`
        <p class="banner">
          <strong>The simulator is offline.</strong> This page reconnects by itself
          once <code>tensionclock sim</code> is running again.
        </p>
      `}
      ${e==="unpaired"&&f`
        <p class="banner">
          <strong>This browser is not paired.</strong> To pair it, open the link
          that <code>tensionclock sim</code> printed in its terminal.
        </p>
      `}
    </div>
  `}function ho({shown:e,view:t}){return f`
    <p class="caption" role="status">
      ${e&&t&&f`
        <span class="muted" key=${t.news.beat}>${Ft(t)}</span> <span>${Ie(t)}</span>
      `}
    </p>
  `}function go(){let[e,t]=k($e.muted);return f`<button type="button" class="button" aria-pressed=${e} onClick=${()=>t($e.muted=!e)}>Mute</button>`}function $o({status:e,ring:t,screen:n,contrast:o,dice:s,down:r}){let[a,l]=k(null),[u,c]=k(""),{view:_}=ae("/api/live"),p=_?.mode==="overflow",i=w(),d=e==="live",h=O(()=>f`<${mn} live=${d} />`,[d]);return C(()=>{if(d)for(let g of _o)$e.load(g)},[d]),C(()=>c(""),[_?.news.beat,e]),f`
    <header class="masthead">
      <h1>Tension Clock <small>Simulator</small></h1>
      <nav aria-label="Other pages">
        <a href="/gm" target="_blank">GM console</a>
        <a href="/" target="_blank">Players' view</a>
      </nav>
      <span class="status ${e}">${po[e]}</span>
      <${tn} view=${_} live=${d} onError=${c} />
      <${go} />
    </header>
    <${mo} status=${e} refusal=${u} />
    <main class=${p?"overflow":""}>
      <section class="tabletop" aria-label="The box">
        <div class="box" ref=${i}>
          <div class="plate">
            <${Qt} pixels=${t} />
            <${en} bits=${n} contrast=${o} />
            <${Vt} holds=${xe} down=${r} live=${d} pair=${a} setPair=${l} />
          </div>
        </div>
        <${ho} shown=${d||e==="connecting"} view=${_} />
        <${jt} pair=${a} setPair=${l} />
      </section>
      ${p&&h}
      <${Zt} overflow=${p} holds=${xe} live=${d} onTry=${()=>i.current.scrollIntoView({block:"nearest"})} />
      ${!p&&f`<${qt} queue=${s} live=${d} />`}
    </main>
  `}Gt(xe);ge({});

/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var W=class extends Error{constructor(t,n,o){super(o),this.status=t,this.code=n}},Ze=e=>e instanceof Blob||typeof e=="string";function wn(e,t){return e===void 0?{}:Ze(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function j(e,t,n,o=Ze(n)?12e4:8e3,s={}){let r,i;try{let p=AbortSignal.timeout(o);r=await fetch(t,{method:e,cache:"no-store",signal:p,...wn(n,s)});let _=await r.text();i=r.headers.get("Content-Type")?.includes("json")?JSON.parse(_):null}catch{throw new W(0,"offline","The box did not answer. Check that it is running.")}if(r.ok)return i;let{code:c="failed",message:u=`The box answered ${r.status}.`,plain:l}=i?.error??{};throw new W(r.status,c,l??u)}var O=e=>j("GET",e);var Je=(e,t)=>j("PUT",e,t),V=(e,t)=>j("POST",e,t);function Ye(e,t={},n=8e3,o={}){return j("POST","/api/commands",{request_id:kn(),...t,type:e},n,o)}function kn(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Qe=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],c=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=c:i===4?o[1]=Object.assign(o[1]||{},c):i===5?(o[1]=o[1]||{})[t[++r]]=c:i===6?o[1][t[++r]]+=c+"":i?(s=e.apply(c,Qe(e,c,n,["",null])),o.push(s),c[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(c)}return o},Xe=new Map;function et(e){var t=Xe.get(this);return t||(t=new Map,Xe.set(this,t)),(t=Qe(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",c="",u=[0],l=function(a){r===1&&(a||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,a,i):r===3&&(a||i)?(u.push(3,a,i),r=2):r===2&&i==="..."&&a?u.push(4,a,0):r===2&&i&&!a?u.push(5,0,!0,i):r>=5&&((i||!a&&r===5)&&(u.push(r,0,i,s),r=6),a&&(u.push(r,a,0,s),r=6)),i=""},p=0;p<n.length;p++){p&&(r===1&&l(),l(p));for(var _=0;_<n[p].length;_++)o=n[p][_],r===1?o==="<"?(l(),u=[u],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:c?o===c?c="":i+=o:o==='"'||o==="'"?c=o:o===">"?(l(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[p][_+1]===">")?(l(),r===3&&(u=u[0]),r=u,(u=u[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(l(),r=2):i+=o),r===3&&i==="!--"&&(r=4,u=u[0])}return l(),u})(e)),t),arguments,[])).length>1?t:t[0]}var Q,x,st,Sn,C,tt,at,it,be,q,B,lt,Se,we,ke,Tn,J={},Y=[],En=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,ee=Array.isArray;function A(e,t){for(var n in t)e[n]=t[n];return e}function Te(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Ee(e,t,n){var o,s,r,i={};for(r in t)r=="key"?o=t[r]:r=="ref"?s=t[r]:i[r]=t[r];if(arguments.length>2&&(i.children=arguments.length>3?Q.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(r in e.defaultProps)i[r]===void 0&&(i[r]=e.defaultProps[r]);return z(e,i,o,s,null)}function z(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:s??++st,__i:-1,__u:0};return s==null&&x.vnode!=null&&x.vnode(r),r}function te(e){return e.children}function Z(e,t){this.props=e,this.context=t}function L(e,t){if(t==null)return e.__?L(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?L(e):null}function Mn(e){if(e.__P&&e.__d){var t=e.__v,n=t.__e,o=[],s=[],r=A({},t);r.__v=t.__v+1,x.vnode&&x.vnode(r),Me(e.__P,r,t,e.__n,e.__P.namespaceURI,32&t.__u?[n]:null,o,n??L(t),!!(32&t.__u),s),r.__v=t.__v,r.__.__k[r.__i]=r,dt(o,r,s),t.__e=t.__=null,r.__e!=n&&ct(r)}}function ct(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),ct(e)}function nt(e){(!e.__d&&(e.__d=!0)&&C.push(e)&&!X.__r++||tt!=x.debounceRendering)&&((tt=x.debounceRendering)||at)(X)}function X(){try{for(var e,t=1;C.length;)C.length>t&&C.sort(it),e=C.shift(),t=C.length,Mn(e)}finally{C.length=X.__r=0}}function ut(e,t,n,o,s,r,i,c,u,l,p){var _,a,d,f,g,$,v=o&&o.__k||Y,h=t.length;for(u=An(n,t,v,u,h),_=0;_<h;_++)(d=n.__k[_])!=null&&(a=d.__i!=-1&&v[d.__i]||J,d.__i=_,$=Me(e,d,a,s,r,i,c,u,l,p),f=d.__e,d.ref&&a.ref!=d.ref&&(a.ref&&Ae(a.ref,null,d),p.push(d.ref,d.__c||f,d)),g==null&&f!=null&&(g=f),4&d.__u?(u=pt(d,u,e),a.__e&&(a.__e=null)):typeof d.type=="function"&&$!==void 0?u=$:f&&(u=f.nextSibling),d.__u&=-7);return n.__e=g,u}function An(e,t,n,o,s){var r,i,c,u,l,p=n.length,_=p,a=0;for(e.__k=new Array(s),r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i=="string"||typeof i=="number"||typeof i=="bigint"||i.constructor==String?i=e.__k[r]=z(null,i,null,null,null):ee(i)?i=e.__k[r]=z(te,{children:i},null,null,null):i.constructor===void 0&&i.__b>0?i=e.__k[r]=z(i.type,i.props,i.key,i.ref?i.ref:null,i.__v):e.__k[r]=i,u=r+a,i.__=e,i.__b=e.__b+1,c=null,(l=i.__i=Cn(i,n,u,_))!=-1&&(_--,(c=n[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(s>p?a--:s<p&&a++),typeof i.type!="function"&&(i.__u|=4)):l!=u&&(l==u-1?a--:l==u+1?a++:(l>u?a--:a++,i.__u|=4))):e.__k[r]=null;if(_)for(r=0;r<p;r++)(c=n[r])!=null&&(2&c.__u)==0&&(c.__e==o&&(o=L(c)),ft(c,c));return o}function pt(e,t,n){var o,s;if(typeof e.type=="function"){for(o=e.__k,s=0;o&&s<o.length;s++)o[s]&&(o[s].__=e,t=pt(o[s],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=L(e)),t=n.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Cn(e,t,n,o){var s,r,i,c=e.key,u=e.type,l=t[n],p=l!=null&&(2&l.__u)==0;if(l===null&&c==null||p&&c==l.key&&u==l.type)return n;if(o>(p?1:0)){for(s=n-1,r=n+1;s>=0||r<t.length;)if((l=t[i=s>=0?s--:r++])!=null&&(2&l.__u)==0&&c==l.key&&u==l.type)return i}return-1}function ot(e,t,n){t[0]=="-"?e.setProperty(t,n??""):e[t]=n==null?"":typeof n!="number"||En.test(t)?n:n+"px"}function K(e,t,n,o,s){var r,i;e:if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||ot(e.style,t,"");if(n)for(t in n)o&&n[t]==o[t]||ot(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")r=t!=(t=t.replace(lt,"$1")),i=t.toLowerCase(),t=i in e||t=="onFocusOut"||t=="onFocusIn"?i.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+r]=n,n?o?n[B]=o[B]:(n[B]=Se,e.addEventListener(t,r?ke:we,r)):e.removeEventListener(t,r?ke:we,r);else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n))}}function rt(e){return function(t){if(this.l){var n=this.l[t.type+e];if(t[q]==null)t[q]=Se++;else if(t[q]<n[B])return;return n(x.event?x.event(t):t)}}}function Me(e,t,n,o,s,r,i,c,u,l){var p,_,a,d,f,g,$,v,h,T,U,P,H,ze,G,ye,E=t.type;if(t.constructor!==void 0)return null;128&n.__u&&(u=!!(32&n.__u),r=[c=t.__e=n.__e]),(p=x.__b)&&p(t);e:if(typeof E=="function"){_=i.length;try{if(h=t.props,T=E.prototype&&E.prototype.render,U=(p=E.contextType)&&o[p.__c],P=p?U?U.props.value:p.__:o,n.__c?v=(a=t.__c=n.__c).__=a.__E:(T?t.__c=a=new E(h,P):(t.__c=a=new Z(h,P),a.constructor=E,a.render=Ln),U&&U.sub(a),a.state||(a.state={}),a.__n=o,d=a.__d=!0,a.__h=[],a._sb=[]),T&&a.__s==null&&(a.__s=a.state),T&&E.getDerivedStateFromProps!=null&&(a.__s==a.state&&(a.__s=A({},a.__s)),A(a.__s,E.getDerivedStateFromProps(h,a.__s))),f=a.props,g=a.state,a.__v=t,d)T&&E.getDerivedStateFromProps==null&&a.componentWillMount!=null&&a.componentWillMount(),T&&a.componentDidMount!=null&&a.__h.push(a.componentDidMount);else{if(T&&E.getDerivedStateFromProps==null&&h!==f&&a.componentWillReceiveProps!=null&&a.componentWillReceiveProps(h,P),t.__v==n.__v||!a.__e&&a.shouldComponentUpdate!=null&&a.shouldComponentUpdate(h,a.__s,P)===!1){t.__v!=n.__v&&(a.props=h,a.state=a.__s,a.__d=!1),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(N){N&&(N.__=t)}),Y.push.apply(a.__h,a._sb),a._sb=[],a.__h.length&&i.push(a),c=L(n);break e}a.componentWillUpdate!=null&&a.componentWillUpdate(h,a.__s,P),T&&a.componentDidUpdate!=null&&a.__h.push(function(){a.componentDidUpdate(f,g,$)})}if(a.context=P,a.props=h,a.__P=e,a.__e=!1,H=x.__r,ze=0,T)a.state=a.__s,a.__d=!1,H&&H(t),p=a.render(a.props,a.state,a.context),Y.push.apply(a.__h,a._sb),a._sb=[];else do a.__d=!1,H&&H(t),p=a.render(a.props,a.state,a.context),a.state=a.__s;while(a.__d&&++ze<25);a.state=a.__s,a.getChildContext!=null&&(o=A(A({},o),a.getChildContext())),T&&!d&&a.getSnapshotBeforeUpdate!=null&&($=a.getSnapshotBeforeUpdate(f,g)),G=p!=null&&p.type===te&&p.key==null?mt(p.props.children):p,c=ut(e,ee(G)?G:[G],t,n,o,s,r,i,c,u,l),a.base=t.__e,t.__u&=-161,a.__h.length&&i.push(a),v&&(a.__E=a.__=null)}catch(N){if(i.length=_,t.__v=null,u||r!=null){if(N.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;r!=null&&(r[r.indexOf(c)]=null),t.__e=c}else if(r!=null)for(ye=r.length;ye--;)Te(r[ye])}else t.__e=n.__e;t.__k==null&&(t.__k=n.__k||[]),N.then||_t(t),x.__e(N,t,n)}}else r==null&&t.__v==n.__v?(t.__k=n.__k,t.__e=n.__e):c=t.__e=Pn(n.__e,t,n,o,s,r,i,u,l);return(p=x.diffed)&&p(t),128&t.__u?void 0:c}function _t(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(_t))}function dt(e,t,n){for(var o=0;o<n.length;o++)Ae(n[o],n[++o],n[++o]);x.__c&&x.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){x.__e(r,s.__v)}})}function mt(e){return typeof e!="object"||e==null||e.__b>0?e:ee(e)?e.map(mt):e.constructor!==void 0?null:A({},e)}function Pn(e,t,n,o,s,r,i,c,u){var l,p,_,a,d,f,g,$=n.props||J,v=t.props,h=t.type;if(h=="svg"?s="http://www.w3.org/2000/svg":h=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r!=null){for(l=0;l<r.length;l++)if((d=r[l])&&"setAttribute"in d==!!h&&(h?d.localName==h:d.nodeType==3)){e=d,r[l]=null;break}}if(e==null){if(h==null)return document.createTextNode(v);e=document.createElementNS(s,h,v.is&&v),c&&(x.__m&&x.__m(t,r),c=!1),r=null}if(h==null)$===v||c&&e.data==v||(e.data=v);else{if(r=h=="textarea"&&v.defaultValue!=null?null:r&&Q.call(e.childNodes),!c&&r!=null)for($={},l=0;l<e.attributes.length;l++)$[(d=e.attributes[l]).name]=d.value;for(l in $)d=$[l],l=="dangerouslySetInnerHTML"?_=d:l=="children"||l in v||l=="value"&&"defaultValue"in v||l=="checked"&&"defaultChecked"in v||K(e,l,null,d,s);for(l in v)d=v[l],l=="children"?a=d:l=="dangerouslySetInnerHTML"?p=d:l=="value"?f=d:l=="checked"?g=d:c&&typeof d!="function"||$[l]===d||K(e,l,d,$[l],s);if(p)c||_&&(p.__html==_.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[];else if(_&&(e.innerHTML=""),ut(t.type=="template"?e.content:e,ee(a)?a:[a],t,n,o,h=="foreignObject"?"http://www.w3.org/1999/xhtml":s,r,i,r?r[0]:n.__k&&L(n,0),c,u),r!=null)for(l=r.length;l--;)Te(r[l]);c&&h!="textarea"||(l="value",h=="progress"&&f==null?e.removeAttribute("value"):f!=null&&(f!==e[l]||h=="progress"&&!f||h=="option"&&f!=$[l])&&K(e,l,f,$[l],s),l="checked",g!=null&&g!=e[l]&&K(e,l,g,$[l],s))}return e}function Ae(e,t,n){try{if(typeof e=="function"){var o=typeof e.__u=="function";o&&e.__u(),o&&t==null||(e.__u=e(t))}else e.current=t}catch(s){x.__e(s,n)}}function ft(e,t,n){var o,s;if(x.unmount&&x.unmount(e),(o=e.ref)&&(o.current&&o.current!=e.__e||Ae(o,null,t)),(o=e.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(r){x.__e(r,t)}o.base=o.__P=o.__n=null}if(o=e.__k)for(s=0;s<o.length;s++)o[s]&&ft(o[s],t,n||typeof e.type!="function");n||Te(e.__e),e.__c=e.__=e.__e=void 0}function Ln(e,t,n){return this.constructor(e,n)}function ht(e,t,n){var o,s,r,i;t==document&&(t=document.documentElement),x.__&&x.__(e,t),s=(o=typeof n=="function")?null:n&&n.__k||t.__k,r=[],i=[],Me(t,e=(!o&&n||t).__k=Ee(te,null,[e]),s||J,J,t.namespaceURI,!o&&n?[n]:s?null:t.firstChild?Q.call(t.childNodes):null,r,!o&&n?n:s?s.__e:t.firstChild,o,i),dt(r,e,i),e.props.children=null}Q=Y.slice,x={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&!s.__)try{if((r=s.constructor)&&r.getDerivedStateFromError!=null&&(s.setState(r.getDerivedStateFromError(e)),i=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(e,o||{}),i=s.__d),i)return s.__E=s}catch(c){e=c}throw e}},st=0,Sn=function(e){return e!=null&&e.constructor===void 0},Z.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=A({},this.state),typeof e=="function"&&(e=e(A({},n),this.props)),e&&A(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),nt(this))},Z.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),nt(this))},Z.prototype.render=te,C=[],at=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,it=function(e,t){return e.__v.__b-t.__v.__b},X.__r=0,be=Math.random().toString(8),q="__d"+be,B="__a"+be,lt=/(PointerCapture)$|Capture$/i,Se=0,we=rt(!1),ke=rt(!0),Tn=0;var I,y,Ce,gt,oe=0,St=[],b=x,$t=b.__b,xt=b.__r,vt=b.diffed,yt=b.__c,bt=b.unmount,wt=b.__;function re(e,t){b.__h&&b.__h(y,e,oe||t),oe=0;var n=y.__H||(y.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function w(e){return oe=1,Nn(Tt,e)}function Nn(e,t,n){var o=re(I++,2);if(o.t=e,!o.__c&&(o.__=[n?n(t):Tt(void 0,t),function(c){var u=o.__N?o.__N[0]:o.__[0],l=o.t(u,c);u!==l&&(o.__N=[l,o.__[1]],o.__c.setState({}))}],o.__c=y,!y.__f)){var s=function(c,u,l){if(!o.__c.__H)return!0;var p=!1,_=o.__c.props!==c;if(o.__c.__H.__.some(function(d){if(d.__N){p=!0;var f=d.__[0];d.__=d.__N,d.__N=void 0,f!==d.__[0]&&(_=!0)}}),r){var a=r.call(this,c,u,l);return p?a||_:a}return!p||_};y.__f=!0;var r=y.shouldComponentUpdate,i=y.componentWillUpdate;y.componentWillUpdate=function(c,u,l){if(this.__e){var p=r;r=void 0,s(c,u,l),r=p}i&&i.call(this,c,u,l)},y.shouldComponentUpdate=s}return o.__N||o.__}function M(e,t){var n=re(I++,3);!b.__s&&Le(n.__H,t)&&(n.__=e,n.u=t,y.__H.__h.push(n))}function se(e,t){var n=re(I++,4);!b.__s&&Le(n.__H,t)&&(n.__=e,n.u=t,y.__h.push(n))}function k(e){return oe=5,R(function(){return{current:e}},[])}function R(e,t){var n=re(I++,7);return Le(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function On(){for(var e;e=St.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ne),t.__h.some(Pe),t.__h=[]}catch(n){t.__h=[],b.__e(n,e.__v)}}}b.__b=function(e){y=null,$t&&$t(e)},b.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),wt&&wt(e,t)},b.__r=function(e){xt&&xt(e),I=0;var t=(y=e.__c).__H;t&&(Ce===y?(t.__h=[],y.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(t.__h.some(ne),t.__h.some(Pe),t.__h=[],I=0)),Ce=y},b.diffed=function(e){vt&&vt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(St.push(t)!==1&&gt===b.requestAnimationFrame||((gt=b.requestAnimationFrame)||In)(On)),t.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Ce=y=null},b.__c=function(e,t){t.some(function(n){try{n.__h.some(ne),n.__h=n.__h.filter(function(o){return!o.__||Pe(o)})}catch(o){t.some(function(s){s.__h&&(s.__h=[])}),t=[],b.__e(o,n.__v)}}),yt&&yt(e,t)},b.unmount=function(e){bt&&bt(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(o){try{ne(o)}catch(s){t=s}}),n.__H=void 0,t&&b.__e(t,n.__v))};var kt=typeof requestAnimationFrame=="function";function In(e){var t,n=function(){clearTimeout(o),kt&&cancelAnimationFrame(t),setTimeout(e)},o=setTimeout(n,35);kt&&(t=requestAnimationFrame(n))}function ne(e){var t=y,n=e.__c;typeof n=="function"&&(e.__c=void 0,n()),y=t}function Pe(e){var t=y;e.__c=e.__(),y=t}function Le(e,t){return!e||e.length!==t.length||t.some(function(n,o){return n!==e[o]})}function Tt(e,t){return typeof t=="function"?t(e):t}var m=et.bind(Ee);var Rn=JSON.parse(document.getElementById("preloaded").textContent),ae=e=>Rn[e]??null,Et=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),Dn=Et(document),Un=e=>e.querySelector("meta[name=run]")?.content??null,Hn=()=>{};async function Mt(){let e=await fetch(location.pathname).then(n=>n.ok&&n.text()).catch(()=>null);if(!e)return;let t=new DOMParser().parseFromString(e,"text/html");Et(t)===Dn?Hn(Un(t)):location.reload()}var At=250,Bn=3e3,Ct=1500,Fn=8e3,Gn=2e4;function Ne(e,{onMessage:t,onStatus:n=()=>{},probe:o}){let s=null,r=[],i=At,c=0,u=(g,$)=>r.push(setTimeout($,g));function l(){r.forEach(clearTimeout),r=[]}function p(){c+=1,l(),s&&(s.onopen=s.onmessage=s.onclose=null,s.close(),s=null)}function _(){p(),s=new WebSocket(location.origin.replace(/^http/,"ws")+e),u(Ct,()=>c>1&&n("offline")),u(Fn,a),s.onopen=()=>{l(),r.push(setInterval(()=>s.send(new Uint8Array(1)),Gn)),i=At,n("live"),c>1&&Mt()},s.onmessage=g=>t(JSON.parse(g.data)),s.onclose=a}async function a(){p();let g=c;u(Ct,()=>n("offline"));let $=o&&await O(o).then(()=>!1,v=>v.status===401);g===c&&(l(),n($?"unpaired":"offline"),!$&&(u(i,_),i=Math.min(i*2,Bn)))}let d=new AbortController,f=(g,$)=>addEventListener(g,$,{signal:d.signal});return f("visibilitychange",()=>document.hidden||_()),f("pageshow",g=>g.persisted&&_()),f("online",_),f("offline",_),f("focus",()=>s||_()),_(),{send(g){return s?.readyState!==WebSocket.OPEN?!1:(s.send(JSON.stringify(g)),!0)},reopen:_,close(){d.abort(),p()}}}function ie(e,t){let[n,o]=w(ae(e)),[s,r]=w("connecting");return M(()=>Ne(e,{onMessage:o,onStatus:r,probe:t}).close,[e,t]),{view:n,status:s}}var F=["add","roll","clear","scale"],Pt=["drop","rattle","clear","bell","hit","reveal","refusal","kindle","gutter","ended","splash","stone","failure","ending_sank","ending_overflowed","ending_both","gain","pay","mark","complete","fortune","spend","offer"];var Lt="Set-up",Nt=[128,64],Ot={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]};var It=2.2,Rt=60,Dt=6;var Oe=6;var Ut=2.5;function Ht(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function Bt(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var Wn=1e3,le=class{#n=new Map;#e=null;#o=null;#t;#r;constructor(t,{muted:n=!1}={}){this.#r=`${t}.muted`,this.#t=Ht(this.#r)??n;for(let o of["mousedown","pointerup","keydown","click"])addEventListener(o,()=>this.#t||this.wake(),{capture:!0})}get muted(){return this.#t}set muted(t){this.#t=t,t||this.wake(),this.#o&&(this.#o.gain.value=t?0:1),Bt(this.#r,t)}wake(){this.#e||(this.#e=new AudioContext({latencyHint:"interactive"}),this.#o=new GainNode(this.#e,{gain:this.#t?0:1}),this.#o.connect(this.#e.destination)),this.#e.state!=="running"&&this.#e.resume().catch(()=>{})}loadAll(){Pt.forEach(t=>this.load(t))}load(t){if(!this.#n.has(t)){let n=fetch(`/sounds/${encodeURIComponent(t)}.wav`).then(o=>o.arrayBuffer()).then(o=>new OfflineAudioContext(1,1,48e3).decodeAudioData(o)).catch(()=>(this.#n.delete(t),null));this.#n.set(t,n)}return this.#n.get(t)}async play(t,n=100){if(this.#t||!this.#e)return;let o=performance.now(),[s]=await Promise.all([this.load(t),this.#e.resume().catch(()=>{})]);if(!s||performance.now()-o>Wn)return;let r=new AudioBufferSourceNode(this.#e,{buffer:s});r.connect(new GainNode(this.#e,{gain:n/100})).connect(this.#o),r.start()}};var jn=(e,t,n=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:n}`,ce=(e,t,n=`${t}s`)=>e?jn(e,t,n):`No ${n}`,Ie=e=>ce(e,"die","dice");var Ft=e=>`${Math.round(e*100)}%`;function Vn({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function Gt(e){return e?`Overflow. ${`The water is ${Ft(e.water)} of the way to the rim, and the Boat ${Ft(e.boat)} of the way to sinking.`} ${Vn(e)}`.trim():"Overflow. No game yet."}var Wt=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),Kn=e=>e.torch&&e.torch_burnt===Oe,Re=e=>e.mode==="overflow"?Gt(e.overflow):Wt([e.label,e.detail,Ie(e.dice),Kn(e)&&"The torch is out",e.paused&&"Paused"]),qn=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,jt=e=>Wt(e.news.items.filter(t=>!qn(t,e)).map(t=>t.text));function zn({key:e,code:t}){let n=/^(?:Digit|Numpad)([1-4])$/.exec(t);return n?F[n[1]-1]:F.find(o=>o[0]===e?.toLowerCase())}var ue=e=>`key ${e.code}`;function Vt(e){addEventListener("keydown",t=>{t.key==="Meta"&&e.releaseAll();let n=zn(t);!n||t.ctrlKey||t.metaKey||t.altKey||(t.preventDefault(),t.repeat||e.press(ue(t),n))}),addEventListener("keyup",t=>e.release(ue(t))),addEventListener("blur",()=>e.releaseAll()),addEventListener("visibilitychange",()=>document.hidden&&e.releaseAll())}var Zn=90,Kt=e=>e.key===" "||e.key==="Enter";function Jn({name:e,down:t,picked:n,live:o,press:s,release:r}){let i=k(!1),c=a=>r(`pointer ${a.pointerId}`);function u(a){a.button===0&&(i.current=!0,a.currentTarget.setPointerCapture(a.pointerId),s(`pointer ${a.pointerId}`,e))}function l(a){Kt(a)&&(a.preventDefault(),a.repeat||s(ue(a),e))}function p(a){let d=i.current&&(a.detail>0||a.pointerType);i.current=!1,!d&&(s(`click ${e}`,e),setTimeout(()=>r(`click ${e}`),Zn))}let _=e[0].toUpperCase();return m`
    <button
      type="button"
      class="arcade ${e} ${t?"down":""} ${n?"picked":""}"
      aria-label=${e.toUpperCase()}
      aria-keyshortcuts=${_}
      aria-disabled=${!o}
      onPointerDown=${u}
      onPointerUp=${c}
      onPointerCancel=${c}
      onLostPointerCapture=${c}
      onKeyDown=${l}
      onKeyUp=${a=>Kt(a)&&a.preventDefault()}
      onClick=${p}
      onContextMenu=${a=>a.preventDefault()}
    >
      <span class="collar"><span class="cap"></span></span>
      <span class="legend">${e} <kbd>${_}</kbd></span>
    </button>
  `}function qt({holds:e,down:t,live:n,pair:o,setPair:s}){function r(i,c){if(!o)return e.press(i,c);if(o.length===0)return s([c]);if(o[0]===c)return s([]);s(null),e.press(i,o[0],c)}return m`
    <div class="buttons" role="group" aria-label="The box's buttons">
      ${F.map(i=>m`
        <${Jn}
          name=${i}
          down=${t.has(i)}
          picked=${o?.includes(i)}
          live=${n}
          press=${r}
          release=${c=>e.release(c)}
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
  `}var mr=[...Array(Dt).keys()];var Yn="600 100px Cinzel, Georgia, serif",hr=document.createElement("canvas").getContext("2d");var Xn=document.fonts.load(Yn).catch(()=>{});var pe=90,_e=71,Qn=2.6;function de(e,t,n){let o=t*Math.PI/3+n*Qn/e;return`${(e*Math.sin(o)).toFixed(2)} ${(-e*Math.cos(o)).toFixed(2)}`}var Nr=[0,1,2,3,4,5].map(e=>`M${de(pe,e,1)}A${pe} ${pe} 0 0 1 ${de(pe,e+1,-1)}L${de(_e,e+1,-1)}A${_e} ${_e} 0 0 0 ${de(_e,e,1)}Z`);var De=({face:e})=>m`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Ot[e]?.map(([t,n])=>m`
      <circle cx=${18+9*t} cy=${18+9*n} r=${e===1?5:3.2} />
    `)}
  </svg>
`;var Zt="/api/sim/dice";function Jt({queue:e,live:t}){let[n,o]=w(""),s=k(Promise.resolve());function r(i){s.current=s.current.then(()=>O(Zt)).then(({faces:c})=>Je(Zt,{faces:i(c)})).then(()=>o(""),c=>o(c.message))}return m`
    <section class="card forced" aria-labelledby="forced-title">
      <div>
        <h2 id="forced-title">Force the next dice</h2>
        <p class="muted">Any 1 brings a Complication.</p>
      </div>
      <div class="faces">
        ${[1,2,3,4,5,6].map(i=>m`
          <button type="button" aria-label="Force a ${i}" disabled=${!t}
            onClick=${()=>r(c=>[...c,i])}><${De} face=${i} /></button>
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
  `}var me=class{#n=new Map;#e;#o;#t=null;constructor(t,n){this.#e=t,this.#o=n}get down(){return new Set([...this.#n.values()].flat())}press(t,...n){if(this.#n.has(t))return;let o=this.down,s=n.filter(r=>o.has(r)||this.#e({button:r,down:!0}));this.#n.set(t,s),this.#o(this.down)}release(t){let n=this.#n.get(t);if(!n)return;this.#n.delete(t);let o=this.down;for(let s of n)o.has(s)||this.#e({button:s,down:!1});this.#o(o)}releaseAll(){this.#t=null;for(let t of[...this.#n.keys()])this.release(t)}async play(t){if(this.#t)return;let n=this.#t={};for(let[o,s,r]of t)if(s?this.press(`guide ${o}`,o):this.release(`guide ${o}`),r&&await new Promise(i=>setTimeout(i,r)),this.#t!==n)return;this.#t=null}},Ue=(e,t)=>[[e,!0,t],[e,!1,0]],He=e=>Ue(e,90),Yt=(e,t)=>[[e,!0,60],...He(t),[e,!1,0]];var Ge=1*1e3+300,to=Ge+2200,S=(e,t)=>({does:t,buttons:[e],steps:He(e)}),D=(e,t,n=Ge)=>({does:t,buttons:[e],steps:Ue(e,n)}),Be=(e,t,n)=>({does:n,buttons:[e,t],steps:Yt(e,t)}),Fe=(e,t)=>({does:t,buttons:[e],steps:[["roll",!0,Ge+900],[e,!0,90],[e,!1,1800],["roll",!1,0]]}),no=[{title:"Tap",gestures:[S("add","Add a die; the sixth rolls all"),S("roll","Roll the dice and keep them"),S("clear","Roll, then empty the pool"),S("scale","Choose the next clock or scale")]},{title:"Hold for a second",gestures:[D("add","Torches, rest, travel and where"),D("roll","Peek at the secrets",to),D("clear","Undo"),D("scale",`Menu: mode, campaign, ${Lt}`)]},{title:"Press together",gestures:[Be("add","roll","Add a die and roll"),Be("roll","clear","Reveal a Complication"),Be("add","scale","Pause or resume")]},{title:"Tap while peeking",gestures:[Fe("scale","Turn the page"),Fe("clear","Dismiss a Complication"),Fe("add","Bring it back")]}],oo=[{title:"On a player's turn",gestures:[S("scale","Pick the next player"),S("add","Declare Resolve, then drop a stone"),S("roll","Declare Stamina, then pour")]},{title:"Once the move is made",gestures:[S("add","Confirm the outcome shown"),S("scale","Step to the next outcome"),S("clear","Call the move off")]},{title:"After a failure or a critical",gestures:[S("scale","Pick who resists"),S("add","Resist, or try for a stone"),S("clear","Let it stand")]},{title:"Hold for a second",gestures:[D("clear","Undo"),D("scale","Empty a glass, end the game or calibrate")]}];function Xt({overflow:e,holds:t,live:n,onTry:o}){let[s,r]=w(null);async function i(u){s||!n||(r(u),o(),await t.play(u.steps),r(null))}let c=u=>m`
    <li>
      <button
        type="button"
        class="gesture ${u===s?"playing":""}"
        aria-disabled=${!n||!!s}
        onClick=${()=>i(u)}
      >
        <span class="chips">
          ${u.buttons.map(l=>m`<span class="chip ${l}">${l}</span>${" "}`)}
        </span>
        <span class="does">${u.does}</span>${" "}
        <span class="try">Try</span>
      </button>
    </li>
  `;return m`
    <section class="card guide" aria-labelledby="guide-title">
      <h2 id="guide-title">Gestures</h2>
      ${(e?oo:no).map(({title:u,gestures:l})=>m`
        <h3>${u}</h3>
        <ul aria-label=${u}>${l.map(c)}</ul>
      `)}
      <p class="muted">
        ${e?"With no game under way, ADD starts one. If no move was declared, ROLL picks who made it. ":"The GM's lamp is lit while a Complication waits, or a hidden timer has run out unseen. "}
        In every list, SCALE is next, ROLL is previous, ADD chooses and CLEAR goes back.
      </p>
    </section>
  `}function Qt({lit:e}){return m`<p class="lamp ${e?"lit":""}" aria-live="polite">GM's lamp${e&&": a secret waits"}</p>`}var en="/api/sim/networks";function tn({live:e}){let[t,n]=w(!1),[o,s]=w(null),[r,i]=w(""),c=l=>l.then(p=>(s(p),i("")),p=>i(p.message));M(()=>{t&&e&&c(O(en))},[t,e]);let u=(l,p,_)=>m`<label>
    <input type="checkbox" checked=${p} disabled=${!e}
      onChange=${({target:a})=>c(V(en,_(a.checked)))} />
    <span>${l}</span>
  </label>`;return m`
    <details class="card networks" onToggle=${({target:l})=>n(l.open)}>
      <summary><h2>Pretend Wi-Fi</h2></summary>
      <p class="muted">
        Take Home out of range and wait, or choose Set-up and Hotspot in the box's menu. Then join a
        network under <a href="/gm#more" target="_blank">More</a> on the console. This computer's own network is not touched.
      </p>
      ${o&&m`
        ${Object.entries(o.in_range).map(([l,p])=>u(m`${l} is in range ${o.passwords[l]&&m`<small class="muted">password: ${o.passwords[l]}</small>`}`,p,_=>({in_range:{[l]:_}})))}
        ${u("A phone is on the hotspot, which keeps it on",o.phone,l=>({phone:l}))}
      `}
      ${r&&m`<p class="error" role="alert">${r}</p>`}
    </details>
  `}var ro=255*Rt/100,nn=480,on=96,We=2*Math.PI,so=120,ao=1e3,io=matchMedia("(prefers-reduced-motion: reduce)");function lo(e){let t=Math.max(ro,...e);return e.map(n=>Math.round(255*(n/t)**(1/It)))}function rn(e){let t=e.getContext("2d"),n=e.width/2;return t.setTransform(n,0,0,n,n,n),t.clearRect(-1,-1,2,2),t}function fe(e,t,n,o,s,r){e.beginPath(),e.arc(0,0,o,(t-.25)*We,(n-.25)*We),e.lineWidth=s,e.strokeStyle=r,e.stroke()}function co(e,t,n){let o=rn(e),s=rn(t);n.map(lo).forEach(([r,i,c],u)=>{let l=u/n.length,p=(u+1)/n.length,_=(Math.max(r,i,c)/255)**2;fe(o,l,p,.8,.3,`rgb(${r} ${i} ${c})`),fe(s,l,p,.8,.4,`rgb(${r} ${i} ${c} / ${_})`);let a=(l+p)/2*We,[d,f]=[.8*Math.sin(a),-.8*Math.cos(a)],g=o.createRadialGradient(d,f,0,d,f,Math.min(.36,2.4/n.length));g.addColorStop(0,`rgb(255 255 255 / ${.6*_})`),g.addColorStop(1,"rgb(255 255 255 / 0)"),fe(o,l,p,.8,.3,g)}),o.globalCompositeOperation="destination-out";for(let r=0;r<6;r++)fe(o,r/6-.005,r/6+.005,.8,.34,"#000");o.globalCompositeOperation="source-over"}function sn({pixels:e}){let t=k(),n=k(),o=k(0);return se(()=>{function s(){o.current=performance.now(),co(t.current,n.current,e)}if(!io.matches||performance.now()-o.current>ao)return s();let r=setTimeout(s,so);return()=>clearTimeout(r)},[e]),m`
    <div class="ring" role="img" aria-label="The ring of six lights">
      <canvas class="halo" ref=${n} width=${on} height=${on}></canvas>
      <canvas class="diffuser" ref=${t} width=${nn} height=${nn}></canvas>
      <svg class="boss" viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="43" />
        <path d="M-15-24h30M-15 24h30M-11-24c0 16 9 17 9 24s-9 8-9 24M11-24c0 16-9 17-9 24s9 8 9 24" />
        <path class="sand" d="M-7 21c1-5 4-7 7-9 3 2 6 4 7 9zM-5-12h10L0-5z" />
      </svg>
    </div>
  `}var[je,Ve]=Nt,uo=[214,238,255,255];function po(e,t){let n=atob(t),o=new ImageData(je,Ve);for(let s=0;s<je*Ve;s++)n.charCodeAt(s>>3)&128>>(s&7)&&o.data.set(uo,s*4);e.getContext("2d").putImageData(o,0,0)}function an({bits:e,contrast:t}){let n=k();se(()=>po(n.current,e),[e]);let o=.35+.65*Math.sqrt(t/255);return m`
    <div class="screen" role="img" aria-label="The screen">
      <canvas ref=${n} width=${je} height=${Ve} style=${{opacity:o}}></canvas>
    </div>
  `}function ln({view:e,live:t,onError:n}){let o=e?.mode==="overflow";function s(){t&&Ye("set_mode",{mode:o?e.dice_mode:"overflow"}).then(()=>n(""),r=>n(r.message))}return m`
    <button type="button" class="button switch" aria-disabled=${!t} onClick=${s}>
      ${o?"Back to the dice":"Play Overflow"}
    </button>
  `}var cn=.72;function Ke(e,t){let n=e.findIndex(([c])=>c>=t);if(n<=0)return n?1/0:0;let[[o,s],[r,i]]=e.slice(n-1);return s+(i-s)*(t-o)/(r-o)}var un=(e,t)=>Math.min(Ke(e.map(([n,o])=>[o,n]),t),e.at(-1)[0]);function pn(e,t,n=0){let o=t.at(-1)[0],s=[];for(let r of e){let i=8*Math.cbrt(3*r.grams/Ut/(4*Math.PI)),c={x:n,y:1/0};for(let u=n;u<o-i;u+=1)for(let l of r.number%2?[u,-u]:[-u,u]){let p=Math.max(Ke(t,u)+i*.8,Ke(t,u+i*.8)+i*.45);for(let _ of s){let a=((i+_.r)*cn)**2-(l-_.x)**2*cn;a>0&&(p=Math.max(p,_.y+Math.sqrt(a)*.85))}p<c.y&&(c={x:l,y:p})}s.push({...r,...c,r:i})}return s}var _n=["#a39c92","#7e8288","#c2b49b","#8d7b6c","#666d70"],dn=-76,_o=34,mo=60,mn=e=>`M${[...e.map(([t,n])=>`${-t} ${-n}`).reverse(),...e.map(([t,n])=>`${t} ${-n}`)].join("L")}`,he=e=>`transform: translateY(${-e}px)`,fn=`M-160 0${"q10 -1.1 20 0t20 0".repeat(9)}`;function hn({stones:e,outline:t,clear:n}){return R(()=>pn(e,t,n),[e.map(s=>s.number).join()]).map(({number:s,x:r,y:i,r:c})=>m`
    <g class="stone" key=${s}>
      <g transform="translate(${r} ${-i}) rotate(${s*47%40-20})">
        <ellipse rx=${c*1.08} ry=${c*.8} fill=${_n[s%_n.length]} />
        <ellipse rx=${c*1.08} ry=${c*.8} fill="url(#pebble)" stroke="#0007" stroke-width="0.4" />
      </g>
    </g>
  `)}function fo({tray_g:e,plugged:t}){let n=e?Math.min(1.5+e/mo,7):0;return m`
    <rect class="puddle" x="-123" y="30" width="246" height="8" style=${`${he(n)}; opacity: ${n?1:0}`} />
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
  `}function ho({pouring:e,level_mm:t}){return m`
    <path class="stream" d="M${dn-7} -122q7 4 7 22V${-t}" opacity=${e?1:0} />
    <g transform="translate(${dn-7} -122)">
      <g class="jug ${e?"tipped":""}">
        <path d="M-1.5 7L-4 29h-14l-2.5 -22z" fill="url(#water)" />
        <path d="M0 0L-3.5 30h-15L-22 0" fill="#ffffff10" stroke="#cfe3ea" stroke-opacity="0.75" stroke-linejoin="round" />
      </g>
    </g>
  `}function gn({scene:e,label:t}){let{outlines:n,level_mm:o,boat_bottom_mm:s,boat:r,stones:i,spilling:c,bumps:u,float_up:l}=e,[p,_]=[mn(n.vessel),mn(n.boat)],[a,d]=n.vessel.at(-1),[f,g]=n.boat.at(-1),$=un(n.vessel,d-16)-11,v=h=>m`
    <g clip-path="url(#inside)">
      <g class="eased" style=${he(o)}>
        <g class="swell" key=${`${u} ${i.length} ${e.pouring}`}>
          <path d="${fn}V120H-160z" fill=${h} />
          <path d=${fn} fill="none" stroke="#c9f0ff" stroke-width="0.7" stroke-opacity="0.7" />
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
        <clipPath id="inside"><path d=${p} /></clipPath>
      </defs>
      <${fo} ...${e} />
      <g class="run-off" opacity=${c?1:0}>
        ${[-1,1].map(h=>m`<path class="stream" d="M${h*(a-2)} ${-d-1}q${h*9} -2 ${h*9} 14V29" />`)}
      </g>
      <g class=${u?`bumped${u%2}`:""}>
        <path d="M-34 7l3 -9h62l3 9z" fill="#a8957a" />
        <path d=${p} fill="none" stroke="url(#glaze)" stroke-width="8" stroke-linejoin="round" />
        <path d=${p} fill="#241e19" />
        ${v("url(#water)")}
        <${hn} stones=${i.filter(h=>!h.in_boat)} outline=${n.vessel} clear=${_o} />
        <path d="M${a+2} ${-d}v-5H${$}v22" fill="none" stroke="#b9bec3" stroke-width="1.1" />
        <rect class="eased" x=${$-4} y=${-d+9} width="8" height="7" rx="2"
          fill=${l?"var(--danger)":"#e9e4da"} style=${he(l?9:0)} />
        <g class="eased boat ${r}" style=${he(s)}>
          <path d=${_} fill="url(#copper)" />
          <${hn} stones=${i.filter(h=>h.in_boat)} outline=${n.boat} />
          <path d="M${-f} ${-g}H${f}" stroke="#e6b868" stroke-opacity="0.45" stroke-width="0.7" />
          <path d=${_} fill="none" stroke="var(--brass)" stroke-width="2" stroke-linecap="round" />
        </g>
        <g class="eased" opacity=${r==="swamped"?.5:0}>${v("#2b83b0")}</g>
      </g>
      <${ho} ...${e} />
    </svg>
  `}var qe="/api/sim/vessel",go=[4,8,20,60],vn=[30,100,500],$n=6,$o=180,xo={floats:"The Boat floats",grounded:"The Boat is aground",swamped:"The Boat has sunk"};function xn({boat:e,stones:t,outlines:n,level_mm:o,tray_g:s,plugged:r}){let i=t.filter(u=>u.in_boat).length,c=Math.round(n.vessel.at(-1)[1]-o);return[`${xo[e]}, with ${ce(i,"stone").toLowerCase()}.`,c>0?`The water is ${c} mm under the rim.`:"The water is at the rim.",s>=1&&`${Math.round(s)} g ran into the tray.`,!r&&"The pod is unplugged."].filter(Boolean).join(" ")}function vo({pour:e,disabled:t}){let[n,o]=w(!1),s=k(!1),r=()=>o(!1),i=_=>_.key===" "||_.key==="Enter";M(()=>{if(!n||t)return;let _=setInterval(()=>e($n),$o);return addEventListener("blur",r),()=>{clearInterval(_),removeEventListener("blur",r)}},[n,t]);function c(){e($n),o(!0)}function u(_){_.button===0&&(s.current=!0,_.currentTarget.setPointerCapture(_.pointerId),c())}function l(_){i(_)&&(_.preventDefault(),_.repeat||c())}function p(){s.current||e(vn[0]),s.current=!1}return m`
    <button type="button" class="button hold ${n?"primary":""}" aria-disabled=${t}
      onPointerDown=${u} onLostPointerCapture=${r} onBlur=${r}
      onKeyDown=${l} onKeyUp=${_=>i(_)&&(_.preventDefault(),r())}
      onClick=${p} onContextMenu=${_=>_.preventDefault()}>Hold to pour</button>
  `}function yn({live:e}){let{view:t}=ie(`${qe}/live`,qe),[n,o]=w(""),s=k(Promise.resolve()),r=k("");function i(l,p){e&&(s.current=s.current.then(()=>V(qe,{do:l,grams:p})).then(()=>o(""),_=>o(_.message)))}let c=(l,p,_,a)=>m`
    <button type="button" class="button" aria-label=${a} aria-disabled=${!e}
      onClick=${()=>i(p,_)}>${l}</button>
  `,u=(l,p)=>m`
    <div class="deeds" role="group" aria-label=${l}><h3>${l}</h3><div>${p}</div></div>
  `;return t&&!t.pouring&&!t.spilling&&(r.current=xn(t)),m`
    <section class="card vessel" aria-labelledby="vessel-title">
      <h2 id="vessel-title">The Vessel and the Boat</h2>
      ${t?m`<${gn} scene=${t} label="The bowls in section, on a weight sensor above a tray" />`:m`<div class="bowls"></div>`}
      <p class="state" aria-hidden="true">${t&&xn(t)}</p>
      <p class="spoken" aria-live="polite">${r.current}</p>
      ${u("Stones",[...go.map(l=>c(`${l} g`,"stone",l,`Drop a stone of ${l} g`)),c("Miss","miss",void 0,"Miss the Boat"),c("Fish out","remove",void 0,"Fish out a stone")])}
      ${u("Water",[m`<${vo} pour=${l=>i("pour",l)} disabled=${!e} />`,...vn.map(l=>c(`${l} g`,"pour",l,`Pour ${l} g`))])}
      ${u("Table",[c("Bump","bump"),t?.plugged===!1?c("Plug in","plug"):c("Unplug","unplug"),c("Fresh bowls","reset")])}
      <p class="error" role="alert">${n}</p>
      <p class="muted note">The sensor cannot feel a miss or a sinking: step to those with SCALE.</p>
    </section>
  `}var yo=["drop","rattle","clear","bell"],bn={ring:Array(6).fill([0,0,0]),screen:"",contrast:255,lamp:!1,dice:[]},bo={connecting:"Connecting",live:"Live",offline:"Offline",unpaired:"Not paired"},ge={...bn,...ae("/api/sim/live"),status:"connecting",volume:100,down:new Set};function $e(e){ge={...ge,...e},ht(m`<${Eo} ...${ge} />`,document.getElementById("app"))}var xe=new le("sim"),ve=new me(e=>wo.send(e),e=>$e({down:e})),wo=Ne("/api/sim/live",{probe:"/api/sim/dice",onMessage({sounds:e=[],...t}){$e(t);for(let n of e)xe.play(n,ge.volume)},onStatus(e){ve.releaseAll(),$e(e==="live"?{status:e}:{...bn,status:e})}});function ko({status:e,refusal:t}){return m`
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
  `}function So({shown:e,view:t}){return m`
    <p class="caption" role="status">
      ${e&&t&&m`
        <span class="muted" key=${t.news.beat}>${jt(t)}</span> <span>${Re(t)}</span>
      `}
    </p>
  `}function To(){let[e,t]=w(xe.muted);return m`<button type="button" class="button" aria-pressed=${e} onClick=${()=>t(xe.muted=!e)}>Mute</button>`}function Eo({status:e,ring:t,screen:n,contrast:o,lamp:s,dice:r,down:i}){let[c,u]=w(null),[l,p]=w(""),{view:_}=ie("/api/live"),a=_?.mode==="overflow",d=k(),f=e==="live",g=R(()=>m`<${yn} live=${f} />`,[f]);return M(()=>{if(f)for(let $ of yo)xe.load($)},[f]),M(()=>p(""),[_?.news.beat,e]),m`
    <header class="masthead">
      <h1>Tension Clock <small>Simulator</small></h1>
      <nav aria-label="Other pages">
        <a href="/gm" target="_blank">GM console</a>
        <a href="/" target="_blank">Players' view</a>
      </nav>
      <span class="status ${e}">${bo[e]}</span>
      <${ln} view=${_} live=${f} onError=${p} />
      <${To} />
    </header>
    <${ko} status=${e} refusal=${l} />
    <main class=${a?"overflow":""}>
      <section class="tabletop" aria-label="The box">
        <div class="box" ref=${d}>
          <div class="plate">
            <${sn} pixels=${t} />
            <${an} bits=${n} contrast=${o} />
            <${qt} holds=${ve} down=${i} live=${f} pair=${c} setPair=${u} />
          </div>
          <${Qt} lit=${s} />
        </div>
        <${So} shown=${f||e==="connecting"} view=${_} />
        <${zt} pair=${c} setPair=${u} />
      </section>
      ${a&&g}
      <${Xt} overflow=${a} holds=${ve} live=${f} onTry=${()=>d.current.scrollIntoView({block:"nearest"})} />
      ${!a&&m`<${Jt} queue=${r} live=${f} />`}
    </main>
    <${tn} live=${f} />
  `}Vt(ve);$e({});
